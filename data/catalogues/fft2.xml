<?xml version="1.0" encoding="UTF-8"?>
<!-- Ratings from the vehicle, infantry and artillery data charts of A Fistful of TOWs 2 (free
     edition), by Ty Beard, in the book's own notation. docs/rules.md lists the cells that needed a
     reading. The types that no chart rates are in fft2-estimated.xml. -->
<phaseline version="1">
  <catalogue>
    <type id="leclerc" name="LeClerc" nation="France" kind="vehicle" role="tank" source="printed"
          period="96-00" move="12t" armour="10c/2c" equipment="ss,t,n,c" traits="mbt">
      <gun pen="15" rof="{2}" range="26" anti-infantry="5+"/>
    </type>
    <type id="leclerc" name="LeClerc" nation="France" kind="vehicle" role="tank" source="printed"
          period="01-10" move="12t" armour="10c/2c" equipment="ss,t,n,c" traits="mbt">
      <gun pen="16" rof="{2}" range="26" anti-infantry="5+"/>
    </type>
    <type id="amx-10rc" name="AMX-10RC" nation="France" kind="vehicle" role="recon" source="printed"
          period="70-10" move="6wa" armour="0" equipment="n,i">
      <gun pen="6/8h" rof="3" range="18" anti-infantry="6+"/>
    </type>
    <type id="vab-20mm" name="VAB 6x6 w/20mm" nation="France" kind="vehicle" role="carrier" source="printed"
          period="76-10" move="6wa" armour="0" equipment="n,i" capacity="1">
      <gun pen="0" rof="5" range="10" anti-infantry="4+"/>
    </type>
    <type id="vab-hot" name="VAB HOT" nation="France" kind="vehicle" role="anti-tank" source="printed"
          period="76-85" move="5wa" armour="0" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="6+"/>
      <missile pen="16h2" rof="1" range="1-42"/>
    </type>
    <type id="vab-hot" name="VAB HOT" nation="France" kind="vehicle" role="anti-tank" source="printed"
          period="86-00" move="5wa" armour="0" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="6+"/>
      <missile pen="18h2T" rof="1" range="1-42"/>
    </type>
    <type id="amx-10p" name="AMX-10P" nation="France" kind="vehicle" role="carrier" source="printed"
          period="73-10" move="6a" armour="0" equipment="n,i" capacity="1" traits="missile-port">
      <gun pen="0" rof="5" range="10" anti-infantry="4+"/>
    </type>
    <type id="leopard-2a5" name="Leopard 2A5" nation="Germany" kind="vehicle" role="tank" source="printed"
          period="96-10" move="12" armour="10C/2C" equipment="ss,t,n,c" traits="mbt">
      <gun pen="14" rof="{3}" range="24" anti-infantry="5+"/>
    </type>
    <type id="marder-1a3" name="Marder 1A3" nation="Germany" kind="vehicle" role="carrier" source="printed"
          period="00-10" move="8t" armour="1L" equipment="n,i" capacity="1">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
    </type>
    <type id="t-80u-refleks" name="T-80U (with Refleks missile)" nation="Russia" kind="vehicle" role="tank" source="printed"
          period="90-95" move="10t" armour="10c" equipment="s,t,n" traits="mbt">
      <gun pen="12" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="14h2T" rof="1" range="1-50"/>
    </type>
    <type id="t-80u-refleks" name="T-80U (with Refleks missile)" nation="Russia" kind="vehicle" role="tank" source="printed"
          period="96-00" move="10t" armour="10c" equipment="s,t,n" traits="mbt point-defence">
      <gun pen="12" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="14h2T" rof="1" range="1-50"/>
    </type>
    <type id="t-80u-refleks" name="T-80U (with Refleks missile)" nation="Russia" kind="vehicle" role="tank" source="printed"
          period="01-10" move="10t" armour="10c" equipment="s,t,n" traits="mbt point-defence">
      <gun pen="13" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="14h2T" rof="1" range="1-50"/>
    </type>
    <type id="t-80u" name="T-80U (without missile)" nation="Russia" kind="vehicle" role="tank" source="printed"
          period="90-95" move="10t" armour="10c" equipment="s,t,n" traits="mbt">
      <gun pen="12" rof="2" range="16" anti-infantry="5+"/>
    </type>
    <type id="t-80u" name="T-80U (without missile)" nation="Russia" kind="vehicle" role="tank" source="printed"
          period="96-00" move="10t" armour="10c" equipment="s,t,n" traits="mbt point-defence">
      <gun pen="12" rof="2" range="16" anti-infantry="5+"/>
    </type>
    <type id="t-80u" name="T-80U (without missile)" nation="Russia" kind="vehicle" role="tank" source="printed"
          period="01-10" move="10t" armour="10c" equipment="s,t,n" traits="mbt point-defence">
      <gun pen="13" rof="2" range="16" anti-infantry="5+"/>
    </type>
    <type id="bmp-3" name="BMP-3" nation="Russia" kind="vehicle" role="carrier" source="printed"
          period="91-10" move="12a" armour="1" equipment="s,n,i" capacity="1">
      <gun pen="6/8h" rof="1" range="12" anti-infantry="5+"/>
      <second-gun pen="1" rof="5" range="10" anti-infantry="4+"/>
      <missile pen="10h2" rof="1" range="1-50"/>
    </type>
    <type id="brdm-2-at5" name="BRDM-2 AT5 Spandrel M" nation="Russia" kind="vehicle" role="anti-tank" source="printed"
          period="95-10?" move="6wa" armour="0" equipment="i" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="16h2T" rof="1" range="1-40"/>
    </type>
    <type id="challenger-2" name="Challenger 2" nation="UK" kind="vehicle" role="tank" source="printed"
          period="96-00" move="9t" armour="12c/2c" equipment="ss,t,n" traits="mbt">
      <gun pen="15" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="challenger-2" name="Challenger 2" nation="UK" kind="vehicle" role="tank" source="printed"
          period="01-10" move="9t" armour="12c/2c" equipment="ss,t,n" traits="mbt">
      <gun pen="16" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="warrior-milan" name="Warrior Milan" nation="UK" kind="vehicle" role="carrier" source="printed"
          period="86-95" move="10t" armour="2L" equipment="n,i" capacity="1" traits="unlimited-missiles">
      <gun pen="2" rof="5" range="12" anti-infantry="4+"/>
      <missile pen="14h2" rof="1" range="1-20"/>
    </type>
    <type id="warrior-milan" name="Warrior Milan" nation="UK" kind="vehicle" role="carrier" source="printed"
          period="96-00" move="10t" armour="2L" equipment="n,i" capacity="1" traits="unlimited-missiles">
      <gun pen="2" rof="5" range="12" anti-infantry="4+"/>
      <missile pen="18h2" rof="1" range="1-20"/>
    </type>
    <type id="fv-438" name="FV-438" nation="UK" kind="vehicle" role="anti-tank" source="printed"
          period="70-90" move="5ta" armour="0" equipment="n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="14h2" rof="1" range="1-40"/>
    </type>
    <type id="fv-438" name="FV-438" nation="UK" kind="vehicle" role="anti-tank" source="printed"
          period="91-10" move="5ta" armour="0" equipment="n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="18h2T" rof="1" range="1-40"/>
    </type>
    <type id="m1a1" name="M1A1" nation="US" kind="vehicle" role="tank" source="printed"
          period="85-89" move="12t" armour="9c/2" equipment="ss,t,n" traits="mbt">
      <gun pen="12" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="m1a1" name="M1A1" nation="US" kind="vehicle" role="tank" source="printed"
          period="90-95" move="10t" armour="12c/2c" equipment="ss,t,n" traits="mbt">
      <gun pen="15" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="m1a1" name="M1A1" nation="US" kind="vehicle" role="tank" source="printed"
          period="96-00" move="10t" armour="12c/2c" equipment="ss,t,n" traits="mbt">
      <gun pen="17" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="m1a1" name="M1A1" nation="US" kind="vehicle" role="tank" source="printed"
          period="01-10" move="10t" armour="12c/2c" equipment="ss,t,n,c" traits="mbt">
      <gun pen="18" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="m1a2" name="M1A2" nation="US" kind="vehicle" role="tank" source="printed"
          period="96-00" move="10t" armour="12c/2c" equipment="ss,t,n,c,v" traits="mbt">
      <gun pen="17" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="m1a2" name="M1A2" nation="US" kind="vehicle" role="tank" source="printed"
          period="01-10" move="10t" armour="12c/2c" equipment="ss,t,n,c,v" traits="mbt">
      <gun pen="18" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="m2" name="M2, M2A1 Bradley" nation="US" kind="vehicle" role="carrier" source="printed"
          period="83-89" move="10ta" armour="1" equipment="s,t" capacity="1">
      <gun pen="1" rof="5" range="14" anti-infantry="4+"/>
      <missile pen="16h2" rof="1" range="1-38"/>
    </type>
    <type id="m2" name="M2, M2A1 Bradley" nation="US" kind="vehicle" role="carrier" source="printed"
          period="90-95" move="10ta" armour="1" equipment="s,t" capacity="1">
      <gun pen="1" rof="5" range="16" anti-infantry="4+"/>
      <missile pen="18h2t" rof="1" range="1-38"/>
    </type>
    <type id="m2" name="M2, M2A1 Bradley" nation="US" kind="vehicle" role="carrier" source="printed"
          period="96-10" move="10ta" armour="1" equipment="s,t" capacity="1">
      <gun pen="1" rof="5" range="16" anti-infantry="4+"/>
      <missile pen="8h2†" rof="1" range="1-38"/>
    </type>
    <type id="m2a2" name="M2A2 Bradley" nation="US" kind="vehicle" role="carrier" source="printed"
          period="90-95" move="10ta" armour="2L/1L" equipment="s,t" capacity="1">
      <gun pen="1" rof="5" range="16" anti-infantry="4+"/>
      <missile pen="18h2t" rof="1" range="1-38"/>
    </type>
    <type id="m2a2" name="M2A2 Bradley" nation="US" kind="vehicle" role="carrier" source="printed"
          period="96-10" move="10ta" armour="2L/1L" equipment="s,t" capacity="1">
      <gun pen="1" rof="5" range="16" anti-infantry="4+"/>
      <missile pen="8h2†" rof="1" range="1-38"/>
    </type>
    <type id="m2a3" name="M2A3 Bradley" nation="US" kind="vehicle" role="carrier" source="printed"
          period="00-10" move="10ta" armour="2L/1L" equipment="s,t,n,c,v" capacity="1">
      <gun pen="1" rof="{5}" range="16" anti-infantry="4+"/>
      <missile pen="8h2†" rof="1" range="1-38"/>
    </type>
    <type id="m3" name="M3, M3A1 CFV" nation="US" kind="vehicle" role="recon" source="printed"
          period="85-89" move="12ta" armour="1" equipment="s,t" traits="unlimited-missiles">
      <gun pen="1" rof="5" range="14" anti-infantry="4+"/>
      <missile pen="16h2" rof="1" range="1-38"/>
    </type>
    <type id="m3" name="M3, M3A1 CFV" nation="US" kind="vehicle" role="recon" source="printed"
          period="90-95" move="12ta" armour="1" equipment="s,t" traits="unlimited-missiles">
      <gun pen="1" rof="5" range="16" anti-infantry="4+"/>
      <missile pen="18h2t" rof="1" range="1-36"/>
    </type>
    <type id="m3" name="M3, M3A1 CFV" nation="US" kind="vehicle" role="recon" source="printed"
          period="96-10" move="12ta" armour="1" equipment="s,t" traits="unlimited-missiles">
      <gun pen="1" rof="5" range="16" anti-infantry="4+"/>
      <missile pen="8h2†" rof="1" range="1-38"/>
    </type>
    <type id="m3a2" name="M3A2 CFV" nation="US" kind="vehicle" role="recon" source="printed"
          period="90-95" move="12ta" armour="2L/1L" equipment="s,t" traits="unlimited-missiles">
      <gun pen="1" rof="5" range="16" anti-infantry="4+"/>
      <missile pen="18h2t" rof="1" range="1-38"/>
    </type>
    <type id="m3a2" name="M3A2 CFV" nation="US" kind="vehicle" role="recon" source="printed"
          period="96-10" move="12ta" armour="2L/1L" equipment="s,t" traits="unlimited-missiles">
      <gun pen="1" rof="5" range="16" anti-infantry="4+"/>
      <missile pen="8h2†" rof="1" range="1-38"/>
    </type>
    <type id="m3a3" name="M3A2 CFV" nation="US" kind="vehicle" role="recon" source="printed"
          period="00-10" move="10ta" armour="2L/1L" equipment="s,t,n,c,v" traits="unlimited-missiles">
      <gun pen="1" rof="{5}" range="16" anti-infantry="4+"/>
      <missile pen="8h2†" rof="1" range="1-38"/>
    </type>
    <type id="m901" name="M901 ITV" nation="US" kind="vehicle" role="anti-tank" source="printed"
          period="85-89" move="7ta" armour="0" equipment="t,n" traits="unlimited-missiles low-profile">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="16h2" rof="1" range="1-38"/>
    </type>
    <type id="m901" name="M901 ITV" nation="US" kind="vehicle" role="anti-tank" source="printed"
          period="90-95" move="7ta" armour="0" equipment="t,n" traits="unlimited-missiles low-profile">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="18h2t" rof="1" range="1-38"/>
    </type>
    <type id="m901" name="M901 ITV" nation="US" kind="vehicle" role="anti-tank" source="printed"
          period="96-10" move="7ta" armour="0" equipment="t,n" traits="unlimited-missiles low-profile">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="8h2†" rof="1" range="1-38"/>
    </type>
    <type id="us-infantry" name="US Army Infantry" nation="US" kind="infantry" role="infantry" source="printed"
          period="70-84" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="10h2" rof="(1)" range="1-10"/>
    </type>
    <type id="us-infantry" name="US Army Infantry" nation="US" kind="infantry" role="infantry" source="printed"
          period="85-89" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="3"/>
      <maw pen="10h2" rof="(1)" range="1-10"/>
    </type>
    <type id="us-infantry" name="US Army Infantry" nation="US" kind="infantry" role="infantry" source="printed"
          period="90-00" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="3"/>
      <maw pen="14h2" rof="(1)" range="1-10"/>
    </type>
    <type id="us-heavy-weapons" name="US Army Hvy Wpns" nation="US" kind="infantry" role="infantry" source="printed"
          period="70-84" move="3" size="1" traits="heavy-weapons">
      <small-arms rof="(2)" range="8" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
    </type>
    <type id="us-heavy-weapons" name="US Army Hvy Wpns" nation="US" kind="infantry" role="infantry" source="printed"
          period="85-00" move="3" size="1" traits="heavy-weapons">
      <small-arms rof="(2)" range="8" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="2"/>
    </type>
    <type id="soviet-infantry" name="Soviet Infantry" nation="Russia" kind="infantry" role="infantry" source="printed"
          period="70-84" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="2"/>
      <maw pen="7h" rof="1" range="3"/>
    </type>
    <type id="soviet-infantry" name="Soviet Infantry" nation="Russia" kind="infantry" role="infantry" source="printed"
          period="85-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="2"/>
      <maw pen="7h" rof="1" range="4"/>
    </type>
    <type id="soviet-infantry-cat1" name="Category 1 Infantry" nation="Russia" kind="infantry" role="infantry" source="printed"
          period="85-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="2"/>
      <maw pen="9h2" rof="(1)" range="1-10"/>
    </type>
    <type id="soviet-infantry-cat1" name="Category 1 Infantry" nation="Russia" kind="infantry" role="infantry" source="printed"
          period="95-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="2"/>
      <maw pen="18h2" rof="(1)" range="1-15"/>
    </type>
    <type id="at-3d-team" name="AT-3d Team" nation="Russia" kind="infantry" role="anti-tank" source="printed"
          period="90+" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="7h" rof="1" range="4"/>
      <maw pen="16h2" rof="1" range="5-30"/>
    </type>
    <type id="spg-9-team" name="SPG-9 Team" nation="Russia" kind="infantry" role="anti-tank" source="printed"
          period="76+" move="3" size="½">
      <small-arms rof="2" range="4" anti-infantry="4+"/>
      <law pen="7h" rof="1" range="2"/>
      <maw pen="8h" rof="1" range="10"/>
    </type>
    <type id="at-4c-team" name="AT-4c Team" nation="Russia" kind="infantry" role="anti-tank" source="printed"
          period="91+" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="7h" rof="1" range="4"/>
      <maw pen="10h2T" rof="1" range="1-25"/>
    </type>
    <type id="soviet-infantry-at13" name="Infantry w/AT-13" nation="Russia" kind="infantry" role="infantry" source="printed"
          period="90+" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="2"/>
      <maw pen="18h2T" rof="1" range="1-15"/>
    </type>
    <type id="british-infantry" name="British Infantry" nation="UK" kind="infantry" role="infantry" source="printed"
          period="70-84" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="7h" rof="1" range="4"/>
    </type>
    <type id="british-infantry" name="British Infantry" nation="UK" kind="infantry" role="infantry" source="printed"
          period="85-00" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="10h" rof="1" range="3"/>
      <maw pen="7h" rof="1" range="4"/>
    </type>
    <type id="british-infantry-milan" name="British Infantry w/Milan" nation="UK" kind="infantry" role="infantry" source="printed"
          period="90-00" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="18h2T" rof="(1)" range="1-20"/>
    </type>
    <type id="british-milan-team" name="British Milan Team" nation="UK" kind="infantry" role="anti-tank" source="printed"
          period="90-00" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="18h2T" rof="(1)" range="1-20"/>
    </type>
    <type id="french-infantry" name="French Inf" nation="France" kind="infantry" role="infantry" source="printed"
          period="91-00" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="16h2T" rof="(1)" range="0-6"/>
    </type>
    <type id="french-milan-team" name="French Milan Team" nation="France" kind="infantry" role="anti-tank" source="printed"
          period="90-00" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="18h2T" rof="(1)" range="1-20"/>
    </type>
    <type id="german-infantry" name="German Infantry" nation="Germany" kind="infantry" role="infantry" source="printed"
          period="81-84" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="7h" rof="1" range="4"/>
    </type>
    <type id="german-infantry" name="German Infantry" nation="Germany" kind="infantry" role="infantry" source="printed"
          period="85-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="3"/>
      <maw pen="7h" rof="1" range="4"/>
    </type>

    <!-- The artillery chart gives no periods, so its rows serve throughout the game's years.
         Calibres come from the rows' names, and for rockets are ours: the BM-21 and the MLRS. -->
    <type id="sp-105" name="105/122mm SP" nation="Any" kind="vehicle" role="artillery" source="printed"
          period="50+" move="6" armour="0"
          reach="15(21)km" converged="2L 1x1" dispersed="1L 2x1" ammunition="h,s,c" calibre="105/122">
      <gun pen="10h" rof="1" range="8"/>
    </type>
    <type id="towed-105" name="105mm Towed" nation="Any" kind="infantry" role="artillery" source="printed"
          period="50+" move="t" armour="s"
          reach="15(21)km" converged="2L 1x1" dispersed="1L 2x1" ammunition="h,s,c" calibre="105/122">
      <gun pen="10h" rof="1" range="8"/>
    </type>
    <type id="sp-155" name="152/155mm SP" nation="Any" kind="vehicle" role="artillery" source="printed"
          period="50+" move="5" armour="1"
          reach="18(30)km" converged="2 1x1" dispersed="1 2x1" ammunition="h,s,i,c,m,l" calibre="155/152">
      <gun pen="2" rof="1" range="8"/>
    </type>
    <type id="towed-155" name="152/155mm Towed" nation="Any" kind="infantry" role="artillery" source="printed"
          period="50+" move="t" armour="s"
          reach="18(30)km" converged="2 1x1" dispersed="1 2x1" ammunition="h,s,i,c,m" calibre="155/152">
      <gun pen="2" rof="1" range="8"/>
    </type>
    <type id="sp-203" name="203mm SP" nation="Any" kind="vehicle" role="artillery" source="printed"
          period="50+" move="5" armour="0"
          reach="27(37)km" converged="3 1x1" dispersed="1 2x1" ammunition="h,i,c,m,l" calibre="203">
      <gun pen="7" rof="1" range="8"/>
    </type>
    <type id="towed-203" name="203mm Towed" nation="Any" kind="infantry" role="artillery" source="printed"
          period="50+" move="t" armour="s"
          reach="27(37)km" converged="3 1x1" dispersed="1 2x1" ammunition="h,c" calibre="203">
      <gun pen="7" rof="1" range="8"/>
    </type>
    <type id="sp-81-mortar" name="SP 81mm Mortar" nation="Any" kind="vehicle" role="mortar" source="printed"
          period="50+" move="6a" armour="0" traits="mortar"
          reach="30" converged="2L 1x1" dispersed="1L 2x1" ammunition="h,s,c" calibre="81/82"/>
    <type id="towed-81-mortar" name="Towed 81mm Mortar" nation="Any" kind="infantry" role="mortar" source="printed"
          period="50+" move="t" armour="s" traits="mortar"
          reach="30" converged="2L 1x1" dispersed="1L 2x1" ammunition="h,s,c" calibre="81/82"/>
    <type id="sp-4.2-mortar" name="SP 4.2” Mortar" nation="Any" kind="vehicle" role="mortar" source="printed"
          period="50+" move="6a" armour="0" traits="mortar"
          reach="45" converged="1 1x1" dispersed="1 1x1" ammunition="h,s,c" calibre="107"/>
    <type id="sp-120-mortar" name="SP 120mm Mortar" nation="Any" kind="vehicle" role="mortar" source="printed"
          period="50+" move="6a" armour="0" traits="mortar"
          reach="45" converged="1 1x1" dispersed="1 1x1" ammunition="h,s,c" calibre="120"/>
    <type id="towed-120-mortar" name="Towed 120mm Mortar" nation="Any" kind="infantry" role="mortar" source="printed"
          period="50+" move="t" armour="s" traits="mortar"
          reach="45" converged="1 1x1" dispersed="1 1x1" ammunition="h,s,c" calibre="120"/>
    <type id="towed-160-mortar" name="Towed 160mm Mortar" nation="Any" kind="infantry" role="mortar" source="printed"
          period="50+" move="t" armour="s" traits="mortar"
          reach="75" converged="2 1x1" dispersed="1 2x1" ammunition="h,c" calibre="160"/>
    <type id="sp-240-mortar" name="SP 240mm Mortar" nation="Any" kind="vehicle" role="mortar" source="printed"
          period="50+" move="6" armour="0" traits="mortar"
          reach="90" converged="3 1x1" dispersed="1 2x1" ammunition="h,c" calibre="240"/>
    <type id="towed-240-mortar" name="Towed 240mm Mortar" nation="Any" kind="infantry" role="mortar" source="printed"
          period="50+" move="t" armour="s" traits="mortar"
          reach="90" converged="3 1x1" dispersed="1 2x1" ammunition="h,c" calibre="240"/>
    <type id="vasilek" name="Vasilek Automortar" nation="Any" kind="infantry" role="mortar" source="printed"
          period="50+" move="t" armour="s" traits="mortar"
          reach="30" converged="5L 1x1" dispersed="1L 5x1" ammunition="h,s" calibre="82"/>

    <!-- The chart repeats these rows for four groups of armies. Only the minor Western armies'
         copy differs, by giving a move, which a launcher that stays off the table never uses. -->
    <type id="light-mrl" name="Light MRL (HE)" nation="Any" kind="vehicle" role="rockets" source="printed"
          period="50+" move="na" armour="0" traits="rockets"
          reach="20km" converged="3 3x3 or 6x1½" dispersed="1 6x6 or 12x3" ammunition="h" calibre="122x40"/>
    <type id="light-mrl-smoke" name="Light MRL (Smoke)" nation="Any" kind="vehicle" role="rockets" source="printed"
          period="50+" move="na" armour="0" traits="rockets"
          reach="20km" converged="na 6x2" dispersed="na 12x2" ammunition="s" calibre="122x40"/>
    <type id="heavy-mrl" name="Heavy MRL (HE)" nation="Any" kind="vehicle" role="rockets" source="printed"
          period="50+" move="na" armour="0" traits="rockets"
          reach="30km" converged="7 4x4 or 8x2" dispersed="3 8x8 or 16x4" ammunition="h" calibre="227/220x12"/>
    <type id="heavy-mrl-smoke" name="Heavy MRL (Smoke)" nation="Any" kind="vehicle" role="rockets" source="printed"
          period="50+" move="na" armour="0" traits="rockets"
          reach="30km" converged="na 8x2" dispersed="na 16x2" ammunition="s" calibre="227/220x12"/>

    <!-- The US army list rates this as an M901 with its missiles taken away. -->
    <type id="fist-v" name="FIST-V" nation="US" kind="vehicle" role="observer" source="printed"
          period="85-10" move="7ta" armour="0" equipment="t,n" traits="observer low-profile">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>

    <!-- On no chart, but printed as a sample in §4.5, which has no ROF for the LAW or the MAW. -->
    <type id="sagger-team" name="Sagger Team" nation="Russia" kind="infantry" role="anti-tank" source="printed"
          period="70-89" move="3" size="½" traits="unlimited-missiles">
      <small-arms rof="2" range="6" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="6h1" rof="1" range="2-30"/>
    </type>
  </catalogue>
</phaseline>
