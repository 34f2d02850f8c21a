<?xml version="1.0" encoding="UTF-8"?>
<!-- Stand types that A Fistful of TOWs 2 (free edition) names but does not chart, and years that
     its charts leave out. Every rating is model-estimated, from public specifications and by
     comparison with the printed rows in fft2.xml. docs/catalogue.md gives the method. -->
<phaseline version="1">
  <catalogue>
    <!-- United States -->
    <type id="m48" name="M48A5" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm APDS, about 250 mm at 2 km: 250/50 + 2 = 7; HEAT 400/50 = 8. Front about 200 mm gives 4; 15 hp/t gives move 7."
          period="75-78" move="7t" armour="4" equipment="i" traits="mbt">
      <gun pen="7/8h" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="m48" name="M48A5" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M735, about 300 mm at 2 km: 300/50 + 2 = 8. Front about 200 mm gives 4; 15 hp/t gives move 7."
          period="79-84" move="7t" armour="4" equipment="i" traits="mbt">
      <gun pen="8" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="m48" name="M48A5" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M833, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 200 mm gives 4; 15 hp/t gives move 7."
          period="85-10" move="7t" armour="4" equipment="i" traits="mbt">
      <gun pen="10" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="m60" name="M60A1" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm APDS, about 250 mm at 2 km: 250/50 + 2 = 7; HEAT 400/50 = 8. Front about 250 mm gives 5; 15 hp/t gives move 7."
          period="70-77" move="7t" armour="5" equipment="s,i" traits="mbt">
      <gun pen="7/8h" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="m60" name="M60A1" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M735, about 300 mm at 2 km: 300/50 + 2 = 8. Front about 250 mm gives 5; 15 hp/t gives move 7."
          period="78-80" move="7t" armour="5" equipment="s,i" traits="mbt">
      <gun pen="8" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="m60" name="M60A1" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M774, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 250 mm gives 5; 15 hp/t gives move 7."
          period="81-83" move="7t" armour="5" equipment="s,i" traits="mbt">
      <gun pen="9" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="m60" name="M60A1" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M833, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 250 mm gives 5; 15 hp/t gives move 7."
          period="84-10" move="7t" armour="5" equipment="s,i" traits="mbt">
      <gun pen="10" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="m60a3" name="M60A3" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M735, about 300 mm at 2 km: 300/50 + 2 = 8. Front about 250 mm gives 5; 14 hp/t gives move 6."
          period="78-80" move="6t" armour="5" equipment="s,i,n" traits="mbt">
      <gun pen="8" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="m60a3" name="M60A3" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M774, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 250 mm gives 5; 14 hp/t gives move 6."
          period="81-83" move="6t" armour="5" equipment="s,t,n" traits="mbt">
      <gun pen="9" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="m60a3" name="M60A3" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M833, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 250 mm gives 5; 14 hp/t gives move 6."
          period="84-10" move="6t" armour="5" equipment="s,t,n" traits="mbt">
      <gun pen="10" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="m551" name="M551 Sheridan" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="152 mm HEAT, about 400 mm: 400/50 = 8; Shillelagh, about 600 mm: 600/50 = 12. A 15-tonne light tank, slow to load; 19 hp/t gives move 9."
          period="70-96" move="9ta" armour="1" equipment="i">
      <gun pen="8h" rof="1" range="12" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="7-30"/>
    </type>
    <type id="m1" name="M1" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M774, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 400 mm gives 8; 27 hp/t gives move 12."
          period="81-83" move="12t" armour="8c/2" equipment="ss,t,n" traits="mbt">
      <gun pen="9" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="m1" name="M1" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M833, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 400 mm gives 8; 27 hp/t gives move 12."
          period="84-90" move="12t" armour="8c/2" equipment="ss,t,n" traits="mbt">
      <gun pen="10" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="m1" name="M1" nation="US" kind="vehicle" role="tank" source="estimated"
          basis="105 mm M900, about 500 mm at 2 km: 500/50 + 2 = 12. Front about 400 mm gives 8; 27 hp/t gives move 12."
          period="91-04" move="12t" armour="8c/2" equipment="ss,t,n" traits="mbt">
      <gun pen="12" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="m113" name="M113" nation="US" kind="vehicle" role="carrier" source="estimated"
          basis="Hull and machine gun as the printed M901, which is built on it."
          period="70-10" move="7ta" armour="0" capacity="1">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="m114" name="M114" nation="US" kind="vehicle" role="recon" source="estimated"
          basis="The M114A2, with a 20 mm cannon rated as the printed Marder's. Hull as the M113's."
          period="70-80" move="7ta" armour="0">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
    </type>
    <type id="m150" name="M150" nation="US" kind="vehicle" role="anti-tank" source="estimated"
          basis="Early TOW, about 600 mm: 600/50 = 12. An M113 with an open launcher, so without the M901's better save."
          period="73-82" move="7ta" armour="0" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="1-30"/>
    </type>
    <type id="m150" name="M150" nation="US" kind="vehicle" role="anti-tank" source="estimated"
          basis="TOW as the printed Bradley's of 1983-89. An M113 with an open launcher, so without the M901's better save."
          period="83-89" move="7ta" armour="0" equipment="t" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="16h2" rof="1" range="1-38"/>
    </type>
    <type id="m150" name="M150" nation="US" kind="vehicle" role="anti-tank" source="estimated"
          basis="TOW as the printed M901's of 1990-95. An M113 with an open launcher, so without the M901's better save."
          period="90-95" move="7ta" armour="0" equipment="t" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="18h2T" rof="1" range="1-38"/>
    </type>
    <type id="hmmwv" name="HMMWV" nation="US" kind="vehicle" role="carrier" source="estimated"
          basis="Unarmoured, with the move of the printed wheeled vehicles and the M901's machine gun."
          period="85-10" move="6w" armour="s" capacity="1">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="hmmwv-tow" name="HMMWV w/TOW" nation="US" kind="vehicle" role="anti-tank" source="estimated"
          basis="TOW as the printed Bradley's of 1983-89. Unarmoured, with the usual wheeled move."
          period="85-89" move="6w" armour="s" equipment="t" traits="unlimited-missiles">
      <missile pen="16h2" rof="1" range="1-38"/>
    </type>
    <type id="hmmwv-tow" name="HMMWV w/TOW" nation="US" kind="vehicle" role="anti-tank" source="estimated"
          basis="TOW as the printed M901's of 1990-95. Unarmoured, with the usual wheeled move."
          period="90-95" move="6w" armour="s" equipment="t" traits="unlimited-missiles">
      <missile pen="18h2T" rof="1" range="1-38"/>
    </type>
    <type id="hmmwv-tow" name="HMMWV w/TOW" nation="US" kind="vehicle" role="anti-tank" source="estimated"
          basis="Top-attack TOW as the printed M901's from 1996. Unarmoured, with the usual wheeled move."
          period="96-10" move="6w" armour="s" equipment="t" traits="unlimited-missiles">
      <missile pen="8h2†" rof="1" range="1-38"/>
    </type>
    <type id="jeep-tow" name="Jeep w/TOW" nation="US" kind="vehicle" role="anti-tank" source="estimated"
          basis="Early TOW, about 600 mm: 600/50 = 12. Unarmoured, with the usual wheeled move."
          period="70-82" move="6w" armour="s" traits="unlimited-missiles">
      <missile pen="12h2" rof="1" range="1-30"/>
    </type>
    <type id="jeep-tow" name="Jeep w/TOW" nation="US" kind="vehicle" role="anti-tank" source="estimated"
          basis="TOW as the printed Bradley's of 1983-89. Unarmoured, with the usual wheeled move."
          period="83-89" move="6w" armour="s" equipment="t" traits="unlimited-missiles">
      <missile pen="16h2" rof="1" range="1-38"/>
    </type>
    <type id="jeep-tow" name="Jeep w/TOW" nation="US" kind="vehicle" role="anti-tank" source="estimated"
          basis="TOW as the printed M901's of 1990-95. Unarmoured, with the usual wheeled move."
          period="90-95" move="6w" armour="s" equipment="t" traits="unlimited-missiles">
      <missile pen="18h2T" rof="1" range="1-38"/>
    </type>
    <type id="us-infantry" name="US Army Infantry" nation="US" kind="infantry" role="infantry" source="estimated"
          basis="The printed 1990s row with Javelin for Dragon: at least 600 mm, 600/50 = 12, self-guiding and top-attack."
          period="01-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="3"/>
      <maw pen="12h3T†" rof="(1)" range="1-25"/>
    </type>
    <type id="us-heavy-weapons" name="US Army Hvy Wpns" nation="US" kind="infantry" role="infantry" source="estimated"
          basis="The printed row for 1985-2000, unchanged."
          period="01-10" move="3" size="1" traits="heavy-weapons">
      <small-arms rof="(2)" range="8" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="2"/>
    </type>
    <type id="m163" name="M163 Vulcan" nation="US" kind="vehicle" role="air-defence" source="estimated"
          basis="A 20 mm rotary cannon on an M113. Hull as the printed M901."
          period="70-10" move="7ta" armour="0" traits="referee"/>
    <type id="avenger" name="Avenger" nation="US" kind="vehicle" role="air-defence" source="estimated"
          basis="Stinger missiles on an unarmoured HMMWV, with the usual wheeled move."
          period="89-10" move="6w" armour="s" traits="referee"/>
    <type id="redeye-team" name="Redeye Team" nation="US" kind="infantry" role="air-defence" source="estimated"
          basis="Shoulder-fired heat-seeking missiles. Move and size as the printed missile teams."
          period="70-95" move="3" size="½" traits="referee"/>
    <type id="stinger-team" name="Stinger Team" nation="US" kind="infantry" role="air-defence" source="estimated"
          basis="Shoulder-fired heat-seeking missiles. Move and size as the printed missile teams."
          period="81-10" move="3" size="½" traits="referee"/>
    <type id="ah-1" name="AH-1 Cobra" nation="US" kind="vehicle" role="aircraft" source="estimated"
          basis="An attack helicopter with cannon, rockets and, from the mid-1970s, TOW. The free rules have no helicopters, so it is not rated."
          period="70-10" move="na" armour="s" traits="referee"/>
    <type id="ah-64" name="AH-64 Apache" nation="US" kind="vehicle" role="aircraft" source="estimated"
          basis="An attack helicopter with Hellfire and a 30 mm cannon. The free rules have no helicopters, so it is not rated."
          period="86-10" move="na" armour="s" traits="referee"/>
    <type id="oh-58" name="OH-58 Kiowa" nation="US" kind="vehicle" role="aircraft" source="estimated"
          basis="A scout helicopter. The free rules have no helicopters, so it is not rated."
          period="70-10" move="na" armour="s" traits="referee"/>
    <type id="uh-60" name="UH-60 Black Hawk" nation="US" kind="vehicle" role="aircraft" source="estimated"
          basis="A transport helicopter that lifts a squad. The free rules have no helicopters, so it is not rated."
          period="79-10" move="na" armour="s" capacity="1" traits="referee"/>

    <!-- Soviet Union and Russia -->
    <type id="t-55" name="T-55" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="100 mm 3BM8, about 250 mm at 2 km: 250/50 + 2 = 7; HEAT 400/50 = 8. Front about 200 mm gives 4; 16 hp/t gives move 7."
          period="70-82" move="7t" armour="4" equipment="s,i,n" traits="mbt">
      <gun pen="7/8h" rof="2" range="12" anti-infantry="5+"/>
    </type>
    <type id="t-55" name="T-55" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="100 mm 3BM25, about 300 mm at 2 km: 300/50 + 2 = 8. Front about 200 mm gives 4; 16 hp/t gives move 7."
          period="83-10" move="7t" armour="4" equipment="s,i,n" traits="mbt">
      <gun pen="8" rof="2" range="12" anti-infantry="5+"/>
    </type>
    <type id="t-62" name="T-62" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="115 mm 3BM6, about 280 mm at 2 km: 280/50 + 2 ≈ 8; HEAT 450/50 = 9. Front about 230 mm gives 5; 15 hp/t gives move 7."
          period="70-82" move="7t" armour="5" equipment="s,i,n" traits="mbt">
      <gun pen="8/9h" rof="2" range="12" anti-infantry="5+"/>
    </type>
    <type id="t-62" name="T-62" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="115 mm 3BM28, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 230 mm gives 5; 15 hp/t gives move 7."
          period="83-10" move="7t" armour="5" equipment="s,i,n" traits="mbt">
      <gun pen="9" rof="2" range="12" anti-infantry="5+"/>
    </type>
    <type id="t-64" name="T-64A" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM15, about 300 mm at 2 km: 300/50 + 2 = 8; HEAT 450/50 = 9. Front about 370 mm gives 7; 18 hp/t gives move 8."
          period="70-76" move="8t" armour="7L" equipment="s,i,n" traits="mbt">
      <gun pen="8/9h" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="t-64" name="T-64A" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM22, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 370 mm gives 7; 18 hp/t gives move 8."
          period="77-85" move="8t" armour="7L" equipment="s,i,n" traits="mbt">
      <gun pen="10" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="t-64" name="T-64A" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM42, about 450 mm at 2 km: 450/50 + 2 = 11. Front about 370 mm gives 7; 18 hp/t gives move 8."
          period="86-10" move="8t" armour="7L" equipment="s,i,n" traits="mbt">
      <gun pen="11" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="t-64b" name="T-64B" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM22, about 400 mm at 2 km: 400/50 + 2 = 10; Kobra 600/50 = 12. Front about 420 mm gives 8; 18 hp/t gives move 8."
          period="76-85" move="8t" armour="8L" equipment="s,i,n" traits="mbt">
      <gun pen="10" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="1-40"/>
    </type>
    <type id="t-64b" name="T-64B" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM42, about 450 mm at 2 km: 450/50 + 2 = 11; Kobra 600/50 = 12. Front about 420 mm with reactive tiles gives 8; 18 hp/t gives move 8."
          period="86-10" move="8t" armour="8LR" equipment="s,i,n" traits="mbt">
      <gun pen="11" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="1-40"/>
    </type>
    <type id="t-72" name="T-72" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM15, about 300 mm at 2 km: 300/50 + 2 = 8; HEAT 450/50 = 9. Front about 340 mm gives 7; 19 hp/t gives move 9."
          period="73-78" move="9t" armour="7L" equipment="s,i,n" traits="mbt">
      <gun pen="8/9h" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="t-72" name="T-72" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM22, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 340 mm gives 7; 19 hp/t gives move 9."
          period="79-10" move="9t" armour="7L" equipment="s,i,n" traits="mbt">
      <gun pen="10" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="t-72a" name="T-72A" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM22, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 400 mm gives 8; 19 hp/t gives move 9."
          period="79-85" move="9t" armour="8L" equipment="s,i,n" traits="mbt">
      <gun pen="10" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="t-72a" name="T-72A" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM42, about 450 mm at 2 km: 450/50 + 2 = 11. Front about 400 mm gives 8; 19 hp/t gives move 9."
          period="86-10" move="9t" armour="8L" equipment="s,i,n" traits="mbt">
      <gun pen="11" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="t-72b" name="T-72B" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM42, about 450 mm at 2 km: 450/50 + 2 = 11; Svir 700/50 = 14. Armour from the book's example in §13.6; 19 hp/t gives move 9."
          period="85-89" move="9t" armour="10c" equipment="s,i,n" traits="mbt">
      <gun pen="11" rof="2" range="14" anti-infantry="5+"/>
      <missile pen="14h2" rof="1" range="1-40"/>
    </type>
    <type id="t-72b" name="T-72B" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm as the printed T-80U's to 2000; Svir 700/50 = 14. Armour from the book's example in §13.6; 19 hp/t gives move 9."
          period="90-10" move="9t" armour="10c" equipment="s,i,n" traits="mbt">
      <gun pen="12" rof="2" range="14" anti-infantry="5+"/>
      <missile pen="14h2" rof="1" range="1-40"/>
    </type>
    <type id="t-80" name="T-80" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM22, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 370 mm gives 7; move as the T-80U."
          period="76-85" move="10t" armour="7L" equipment="s,i,n" traits="mbt">
      <gun pen="10" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="t-80" name="T-80" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM42, about 450 mm at 2 km: 450/50 + 2 = 11. Front about 370 mm gives 7; move as the T-80U."
          period="86-10" move="10t" armour="7L" equipment="s,i,n" traits="mbt">
      <gun pen="11" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="t-80b" name="T-80B" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM22, about 400 mm at 2 km: 400/50 + 2 = 10; Kobra 600/50 = 12. Front about 450 mm gives 9; move as the T-80U."
          period="78-85" move="10t" armour="9L" equipment="s,i,n" traits="mbt">
      <gun pen="10" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="1-40"/>
    </type>
    <type id="t-80b" name="T-80B" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm 3BM42, about 450 mm at 2 km: 450/50 + 2 = 11; Kobra 600/50 = 12. Front about 450 mm with reactive tiles gives 9; move as the T-80U."
          period="86-89" move="10t" armour="9LR" equipment="s,i,n" traits="mbt">
      <gun pen="11" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="1-40"/>
    </type>
    <type id="t-80b" name="T-80B" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="125 mm as the printed T-80U's to 2000; Kobra 600/50 = 12. Front about 450 mm with reactive tiles gives 9; move as the T-80U."
          period="90-10" move="10t" armour="9LR" equipment="s,i,n" traits="mbt">
      <gun pen="12" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="1-40"/>
    </type>
    <type id="t-90" name="T-90" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="Gun, missile and armour as the printed T-80U, with Shtora as point defence; 18 hp/t gives move 8."
          period="93-00" move="8t" armour="10c" equipment="s,i,n" traits="mbt point-defence">
      <gun pen="12" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="14h2T" rof="1" range="1-50"/>
    </type>
    <type id="t-90" name="T-90" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="Gun, missile and armour as the printed T-80U, with Shtora as point defence; 18 hp/t gives move 8."
          period="01-05" move="8t" armour="10c" equipment="s,i,n" traits="mbt point-defence">
      <gun pen="13" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="14h2T" rof="1" range="1-50"/>
    </type>
    <type id="t-90" name="T-90" nation="Russia" kind="vehicle" role="tank" source="estimated"
          basis="The T-90A, with thermal sights. Gun, missile and armour as the printed T-80U, with Shtora as point defence; 22 hp/t gives move 10."
          period="06-10" move="10t" armour="10c" equipment="s,t,n" traits="mbt point-defence">
      <gun pen="13" rof="2" range="16" anti-infantry="5+"/>
      <missile pen="14h2T" rof="1" range="1-50"/>
    </type>
    <type id="bmp-1" name="BMP-1" nation="Russia" kind="vehicle" role="carrier" source="estimated"
          basis="73 mm HEAT 300/50 = 6; Sagger 400/50 = 8, above the book's sample team. The front stops heavy machine guns; 23 hp/t gives move 10."
          period="70-10" move="10ta" armour="1" equipment="i,n" capacity="1">
      <gun pen="6h" rof="1" range="8" anti-infantry="5+"/>
      <missile pen="8h1" rof="1" range="5-30"/>
    </type>
    <type id="bmp-1p" name="BMP-1P" nation="Russia" kind="vehicle" role="carrier" source="estimated"
          basis="A BMP-1 with the AT-4 for its Sagger: about 450 mm, 450/50 = 9."
          period="79-10" move="10ta" armour="1" equipment="i,n" capacity="1">
      <gun pen="6h" rof="1" range="8" anti-infantry="5+"/>
      <missile pen="9h2" rof="1" range="1-25"/>
    </type>
    <type id="bmp-2" name="BMP-2" nation="Russia" kind="vehicle" role="carrier" source="estimated"
          basis="AT-5, about 600 mm: 600/50 = 12. Cannon and armour as the printed BMP-3's; 21 hp/t gives move 9."
          period="80-94" move="9ta" armour="1" equipment="s,i,n" capacity="1">
      <gun pen="1" rof="5" range="10" anti-infantry="4+"/>
      <missile pen="12h2" rof="1" range="1-40"/>
    </type>
    <type id="bmp-2" name="BMP-2" nation="Russia" kind="vehicle" role="carrier" source="estimated"
          basis="AT-5 as the printed BRDM-2's. Cannon and armour as the printed BMP-3's; 21 hp/t gives move 9."
          period="95-10" move="9ta" armour="1" equipment="s,i,n" capacity="1">
      <gun pen="1" rof="5" range="10" anti-infantry="4+"/>
      <missile pen="16h2T" rof="1" range="1-40"/>
    </type>
    <type id="btr-60" name="BTR-60" nation="Russia" kind="vehicle" role="carrier" source="estimated"
          basis="Move and armour as the printed VAB. The 14.5 mm gun is rated as a slower, shorter 20 mm."
          period="70-10" move="6wa" armour="0" equipment="i,n" capacity="1">
      <gun pen="0" rof="2" range="8" anti-infantry="5+"/>
    </type>
    <type id="btr-70" name="BTR-70" nation="Russia" kind="vehicle" role="carrier" source="estimated"
          basis="Move and armour as the printed VAB. The 14.5 mm gun is rated as a slower, shorter 20 mm."
          period="72-10" move="6wa" armour="0" equipment="i,n" capacity="1">
      <gun pen="0" rof="2" range="8" anti-infantry="5+"/>
    </type>
    <type id="btr-80" name="BTR-80" nation="Russia" kind="vehicle" role="carrier" source="estimated"
          basis="Move and armour as the printed VAB. The 14.5 mm gun is rated as a slower, shorter 20 mm."
          period="86-10" move="6wa" armour="0" equipment="i,n" capacity="1">
      <gun pen="0" rof="2" range="8" anti-infantry="5+"/>
    </type>
    <type id="mt-lb" name="MT-LB" nation="Russia" kind="vehicle" role="carrier" source="estimated"
          basis="Proof against small arms only, with one machine gun; 20 hp/t gives move 9, less 1 for a plain carrier."
          period="70-10" move="8ta" armour="0" equipment="i,n" capacity="1">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="brdm-2" name="BRDM-2" nation="Russia" kind="vehicle" role="recon" source="estimated"
          basis="Hull as the printed missile version. The 14.5 mm gun is rated as a slower, shorter 20 mm."
          period="70-10" move="6wa" armour="0" equipment="i,n">
      <gun pen="0" rof="2" range="8" anti-infantry="5+"/>
    </type>
    <type id="brdm-2-at5" name="BRDM-2 AT5 Spandrel M" nation="Russia" kind="vehicle" role="anti-tank" source="estimated"
          basis="The printed row with the first AT-5: about 600 mm, 600/50 = 12, and no tandem charge."
          period="77-94" move="6wa" armour="0" equipment="i" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="1-40"/>
    </type>
    <type id="mt-12" name="MT-12 AT Gun" nation="Russia" kind="infantry" role="anti-tank" source="estimated"
          basis="100 mm 3BM2, about 250 mm at 2 km: 250/50 + 2 = 7; HEAT 400/50 = 8. Rate of fire and range as the T-55's."
          period="70-80" move="t" armour="s">
      <gun pen="7/8h" rof="2" range="12" anti-infantry="5+"/>
    </type>
    <type id="mt-12" name="MT-12 AT Gun" nation="Russia" kind="infantry" role="anti-tank" source="estimated"
          basis="100 mm 3BM24, about 300 mm at 2 km: 300/50 + 2 = 8. Rate of fire and range as the T-55's."
          period="81-10" move="t" armour="s">
      <gun pen="8" rof="2" range="12" anti-infantry="5+"/>
    </type>
    <type id="soviet-infantry-at7" name="Infantry w/AT-7" nation="Russia" kind="infantry" role="infantry" source="estimated"
          basis="AT-7, about 450 mm: 450/50 = 9. This matches the printed Category 1 Infantry of 1985."
          period="79-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="7h" rof="1" range="2"/>
      <maw pen="9h2" rof="(1)" range="1-10"/>
    </type>
    <type id="at-4-team" name="AT-4 Team" nation="Russia" kind="infantry" role="anti-tank" source="estimated"
          basis="First AT-4, about 400 mm: 400/50 = 8. Otherwise as the printed AT-4c Team."
          period="70-82" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="7h" rof="1" range="4"/>
      <maw pen="8h2" rof="1" range="1-20"/>
    </type>
    <type id="at-4-team" name="AT-4 Team" nation="Russia" kind="infantry" role="anti-tank" source="estimated"
          basis="AT-4b, about 450 mm: 450/50 = 9. Otherwise as the printed AT-4c Team."
          period="83-10" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="7h" rof="1" range="4"/>
      <maw pen="9h2" rof="1" range="1-25"/>
    </type>
    <type id="zsu-23-4" name="ZSU-23-4" nation="Russia" kind="vehicle" role="air-defence" source="estimated"
          basis="Four 23 mm cannon on a thin hull; 14 hp/t gives move 6."
          period="70-10" move="6t" armour="0" traits="referee"/>
    <type id="sa-4" name="SA-4 Ganef" nation="Russia" kind="vehicle" role="air-defence" source="estimated"
          basis="A heavy tracked missile launcher. Move and armour as the printed 203mm SP."
          period="70-10" move="5t" armour="0" traits="referee"/>
    <type id="sa-6" name="SA-6 Gainful" nation="Russia" kind="vehicle" role="air-defence" source="estimated"
          basis="A tracked missile launcher. Move and armour as the printed 105/122mm SP."
          period="70-10" move="6t" armour="0" traits="referee"/>
    <type id="sa-8" name="SA-8 Gecko" nation="Russia" kind="vehicle" role="air-defence" source="estimated"
          basis="A wheeled, amphibious missile launcher. Move and armour as the printed BRDM-2."
          period="72-10" move="6wa" armour="0" traits="referee"/>
    <type id="sa-9" name="SA-9 Gaskin" nation="Russia" kind="vehicle" role="air-defence" source="estimated"
          basis="Heat-seeking missiles on the hull of the printed BRDM-2."
          period="70-10" move="6wa" armour="0" traits="referee"/>
    <type id="sa-11" name="SA-11 Gadfly" nation="Russia" kind="vehicle" role="air-defence" source="estimated"
          basis="A tracked missile launcher, rated as the SA-6 that it replaced."
          period="80-10" move="6t" armour="0" traits="referee"/>
    <type id="sa-12" name="SA-12 Gladiator" nation="Russia" kind="vehicle" role="air-defence" source="estimated"
          basis="A heavy tracked missile launcher. Move and armour as the printed 203mm SP."
          period="83-10" move="5t" armour="0" traits="referee"/>
    <type id="sa-7-team" name="SA-7 Team" nation="Russia" kind="infantry" role="air-defence" source="estimated"
          basis="Shoulder-fired heat-seeking missiles. Move and size as the printed missile teams."
          period="70-10" move="3" size="½" traits="referee"/>
    <type id="sa-14-team" name="SA-14 Team" nation="Russia" kind="infantry" role="air-defence" source="estimated"
          basis="Shoulder-fired heat-seeking missiles. Move and size as the printed missile teams."
          period="74-10" move="3" size="½" traits="referee"/>

    <!-- United Kingdom -->
    <type id="chieftain" name="Chieftain" nation="UK" kind="vehicle" role="tank" source="estimated"
          basis="120 mm L15, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 300 mm gives 6; 13 hp/t gives move 6."
          period="70-79" move="6t" armour="6" equipment="s,i,n" traits="mbt">
      <gun pen="9" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="chieftain" name="Chieftain" nation="UK" kind="vehicle" role="tank" source="estimated"
          basis="120 mm L15 with a laser sight, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 300 mm gives 6; 13 hp/t gives move 6."
          period="80-85" move="6t" armour="6" equipment="s,i,n" traits="mbt">
      <gun pen="9" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="chieftain" name="Chieftain" nation="UK" kind="vehicle" role="tank" source="estimated"
          basis="120 mm L23, about 450 mm at 2 km: 450/50 + 2 = 11. Front about 400 mm with Stillbrew gives 8; 13 hp/t gives move 6."
          period="86-10" move="6t" armour="8" equipment="s,t,n" traits="mbt">
      <gun pen="11" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="challenger-1" name="Challenger 1" nation="UK" kind="vehicle" role="tank" source="estimated"
          basis="120 mm L23, about 450 mm at 2 km: 450/50 + 2 = 11. Front about 500 mm gives 10; 19 hp/t gives move 9."
          period="83-86" move="9t" armour="10c/2" equipment="s,i,n" traits="mbt">
      <gun pen="11" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="challenger-1" name="Challenger 1" nation="UK" kind="vehicle" role="tank" source="estimated"
          basis="120 mm L23, about 450 mm at 2 km: 450/50 + 2 = 11. Front about 500 mm gives 10; 19 hp/t gives move 9."
          period="87-90" move="9t" armour="10c/2" equipment="s,t,n" traits="mbt">
      <gun pen="11" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="challenger-1" name="Challenger 1" nation="UK" kind="vehicle" role="tank" source="estimated"
          basis="120 mm L26, about 500 mm at 2 km: 500/50 + 2 = 12. Front about 500 mm (with side packs) gives 10; 19 hp/t gives move 9."
          period="91-10" move="9t" armour="10c/2c" equipment="s,t,n" traits="mbt">
      <gun pen="12" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="scimitar" name="Scimitar" nation="UK" kind="vehicle" role="recon" source="estimated"
          basis="Rarden cannon as the printed Warrior's. Thin aluminium hull; 24 hp/t gives move 11."
          period="74-01" move="11t" armour="0" equipment="i,n">
      <gun pen="2" rof="5" range="12" anti-infantry="4+"/>
    </type>
    <type id="scimitar" name="Scimitar" nation="UK" kind="vehicle" role="recon" source="estimated"
          basis="Rarden cannon as the printed Warrior's, now with thermal sights. Thin aluminium hull; 24 hp/t gives move 11."
          period="02-10" move="11t" armour="0" equipment="t,n">
      <gun pen="2" rof="5" range="12" anti-infantry="4+"/>
    </type>
    <type id="scorpion" name="Scorpion" nation="UK" kind="vehicle" role="recon" source="estimated"
          basis="76 mm squash-head, counted as h-class and about 150 mm: 150/50 = 3. Thin aluminium hull; 24 hp/t gives move 11."
          period="73-10" move="11t" armour="0" equipment="i,n">
      <gun pen="3h" rof="3" range="12" anti-infantry="5+"/>
    </type>
    <type id="sabre" name="Sabre" nation="UK" kind="vehicle" role="recon" source="estimated"
          basis="A Scorpion hull with a Rarden turret, so rated as the Scimitar."
          period="95-04" move="11t" armour="0" equipment="i,n">
      <gun pen="2" rof="5" range="12" anti-infantry="4+"/>
    </type>
    <type id="striker" name="Striker" nation="UK" kind="vehicle" role="anti-tank" source="estimated"
          basis="Swingfire as the printed FV-438's to 1990. Thin aluminium hull; 23 hp/t gives move 10."
          period="76-90" move="10t" armour="0" equipment="n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="14h2" rof="1" range="1-40"/>
    </type>
    <type id="striker" name="Striker" nation="UK" kind="vehicle" role="anti-tank" source="estimated"
          basis="Swingfire as the printed FV-438's from 1991. Thin aluminium hull; 23 hp/t gives move 10."
          period="91-10" move="10t" armour="0" equipment="n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="18h2T" rof="1" range="1-40"/>
    </type>
    <type id="fv432" name="FV432" nation="UK" kind="vehicle" role="carrier" source="estimated"
          basis="Hull and machine gun as the printed FV-438, which is built on it."
          period="70-10" move="5ta" armour="0" equipment="n" capacity="1">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="fv432-milan" name="FV432 w/Milan" nation="UK" kind="vehicle" role="anti-tank" source="estimated"
          basis="Milan 1, about 600 mm: 600/50 = 12. Hull as the printed FV-438."
          period="79-85" move="5ta" armour="0" equipment="n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="1-20"/>
    </type>
    <type id="fv432-milan" name="FV432 w/Milan" nation="UK" kind="vehicle" role="anti-tank" source="estimated"
          basis="Milan as the printed Warrior's of 1986. Hull as the printed FV-438."
          period="86-89" move="5ta" armour="0" equipment="n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="14h2" rof="1" range="1-20"/>
    </type>
    <type id="fv432-milan" name="FV432 w/Milan" nation="UK" kind="vehicle" role="anti-tank" source="estimated"
          basis="Milan as the printed teams' of 1990. Hull as the printed FV-438."
          period="90-10" move="5ta" armour="0" equipment="n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="18h2T" rof="1" range="1-20"/>
    </type>
    <type id="spartan" name="Spartan" nation="UK" kind="vehicle" role="carrier" source="estimated"
          basis="Thin aluminium hull with four seats, so it carries a team; 23 hp/t gives move 10."
          period="78-10" move="10t" armour="0" equipment="i,n" capacity="½">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="spartan-mct" name="Spartan MCT" nation="UK" kind="vehicle" role="anti-tank" source="estimated"
          basis="Milan as the printed Warrior's of 1986. Hull as the Spartan's."
          period="86-89" move="10t" armour="0" equipment="i,n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="14h2" rof="1" range="1-20"/>
    </type>
    <type id="spartan-mct" name="Spartan MCT" nation="UK" kind="vehicle" role="anti-tank" source="estimated"
          basis="Milan as the printed teams' of 1990. Hull as the Spartan's."
          period="90-05" move="10t" armour="0" equipment="i,n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="18h2T" rof="1" range="1-20"/>
    </type>
    <type id="saxon" name="Saxon" nation="UK" kind="vehicle" role="carrier" source="estimated"
          basis="An armoured lorry with one machine gun. One slower than the printed VAB, and it does not swim."
          period="83-10" move="5w" armour="0" capacity="1">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="warrior" name="Warrior" nation="UK" kind="vehicle" role="carrier" source="estimated"
          basis="The printed Warrior Milan without its missile."
          period="87-10" move="10t" armour="2L" equipment="n,i" capacity="1">
      <gun pen="2" rof="5" range="12" anti-infantry="4+"/>
    </type>
    <type id="warrior-milan" name="Warrior Milan" nation="UK" kind="vehicle" role="carrier" source="estimated"
          basis="The printed row for 1996-2000, unchanged."
          period="01-10" move="10t" armour="2L" equipment="n,i" capacity="1" traits="unlimited-missiles">
      <gun pen="2" rof="5" range="12" anti-infantry="4+"/>
      <missile pen="18h2" rof="1" range="1-20"/>
    </type>
    <type id="ferret" name="Ferret" nation="UK" kind="vehicle" role="recon" source="estimated"
          basis="A scout car with one machine gun. As the printed BRDM-2, but it does not swim."
          period="70-10" move="6w" armour="0">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="land-rover" name="Land Rover" nation="UK" kind="vehicle" role="carrier" source="estimated"
          basis="Unarmoured and unarmed, with the move of the printed wheeled vehicles."
          period="70-10" move="6w" armour="s" capacity="1"/>
    <type id="british-infantry" name="British Infantry" nation="UK" kind="infantry" role="infantry" source="estimated"
          basis="The printed row for 1985-2000, unchanged."
          period="01-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="10h" rof="1" range="3"/>
      <maw pen="7h" rof="1" range="4"/>
    </type>
    <type id="british-infantry-milan" name="British Infantry w/Milan" nation="UK" kind="infantry" role="infantry" source="estimated"
          basis="Milan 1, about 600 mm: 600/50 = 12. Otherwise as the printed row."
          period="79-85" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="12h2" rof="(1)" range="1-20"/>
    </type>
    <type id="british-infantry-milan" name="British Infantry w/Milan" nation="UK" kind="infantry" role="infantry" source="estimated"
          basis="Milan as the printed Warrior's of 1986. Otherwise as the printed row."
          period="86-89" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="14h2" rof="(1)" range="1-20"/>
    </type>
    <type id="british-infantry-milan" name="British Infantry w/Milan" nation="UK" kind="infantry" role="infantry" source="estimated"
          basis="The printed row for 1990-2000, unchanged."
          period="01-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="18h2T" rof="(1)" range="1-20"/>
    </type>
    <type id="british-milan-team" name="British Milan Team" nation="UK" kind="infantry" role="anti-tank" source="estimated"
          basis="Milan 1, about 600 mm: 600/50 = 12. Otherwise as the printed row."
          period="79-85" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="12h2" rof="(1)" range="1-20"/>
    </type>
    <type id="british-milan-team" name="British Milan Team" nation="UK" kind="infantry" role="anti-tank" source="estimated"
          basis="Milan as the printed Warrior's of 1986. Otherwise as the printed row."
          period="86-89" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="14h2" rof="(1)" range="1-20"/>
    </type>
    <type id="british-milan-team" name="British Milan Team" nation="UK" kind="infantry" role="anti-tank" source="estimated"
          basis="The printed row for 1990-2000, unchanged."
          period="01-10" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="18h2T" rof="(1)" range="1-20"/>
    </type>
    <type id="assault-pioneers" name="Assault Pioneers" nation="UK" kind="infantry" role="engineer" source="estimated"
          basis="Small arms and LAW as the printed British Infantry of the 1970s, with tools in place of the MAW."
          period="70-10" move="3" size="1" traits="referee">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
    </type>
    <type id="blowpipe-team" name="Blowpipe Team" nation="UK" kind="infantry" role="air-defence" source="estimated"
          basis="Shoulder-fired missiles, steered by the operator. Move and size as the printed missile teams."
          period="75-93" move="3" size="½" traits="referee"/>
    <type id="javelin-team" name="Javelin SAM Team" nation="UK" kind="infantry" role="air-defence" source="estimated"
          basis="The British shoulder-fired missile, also standing for its successors. Move and size as the printed missile teams."
          period="84-10" move="3" size="½" traits="referee"/>
    <type id="tracked-rapier" name="Tracked Rapier" nation="UK" kind="vehicle" role="air-defence" source="estimated"
          basis="Rapier missiles on a carrier of the M113 family. One slower than the printed M901, for its weight."
          period="83-99" move="6t" armour="0" traits="referee"/>
    <type id="towed-rapier" name="Towed Rapier" nation="UK" kind="infantry" role="air-defence" source="estimated"
          basis="A towed missile launcher. Move and armour as the printed towed guns."
          period="71-10" move="t" armour="s" traits="referee"/>
    <type id="lynx-tow" name="Lynx w/TOW" nation="UK" kind="vehicle" role="aircraft" source="estimated"
          basis="An anti-tank helicopter with eight TOW missiles. The free rules have no helicopters, so it is not rated."
          period="81-10" move="na" armour="s" traits="referee"/>
    <type id="gazelle" name="Gazelle" nation="UK" kind="vehicle" role="aircraft" source="estimated"
          basis="An unarmed scout helicopter. The free rules have no helicopters, so it is not rated."
          period="74-10" move="na" armour="s" traits="referee"/>

    <!-- France -->
    <type id="amx-30" name="AMX-30" nation="France" kind="vehicle" role="tank" source="estimated"
          basis="105 mm Obus G HEAT, about 400 mm: 400/50 = 8. Armour from the book's example in §13.6; 19 hp/t gives move 9."
          period="70-81" move="9t" armour="3" equipment="i,n" traits="mbt">
      <gun pen="8h" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="amx-30" name="AMX-30" nation="France" kind="vehicle" role="tank" source="estimated"
          basis="105 mm OFL F1, about 350 mm at 2 km: 350/50 + 2 = 9. Armour from the book's example in §13.6; 19 hp/t gives move 9."
          period="82-10" move="9t" armour="3" equipment="i,n" traits="mbt">
      <gun pen="9" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="amx-30b2" name="AMX-30B2" nation="France" kind="vehicle" role="tank" source="estimated"
          basis="105 mm OFL F1, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 150 mm gives 3; 19 hp/t gives move 9."
          period="82-94" move="9t" armour="3" equipment="i,n" traits="mbt">
      <gun pen="9" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="amx-30b2" name="AMX-30B2" nation="France" kind="vehicle" role="tank" source="estimated"
          basis="105 mm OFL F2, about 450 mm at 2 km: 450/50 + 2 = 11. Front about 150 mm gives 3; 19 hp/t gives move 9."
          period="95-10" move="9t" armour="3" equipment="t,n" traits="mbt">
      <gun pen="11" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="amx-13" name="AMX-13" nation="France" kind="vehicle" role="tank" source="estimated"
          basis="90 mm HEAT, about 300 mm: 300/50 = 6, from an autoloader. A light tank with about 40 mm in front; 17 hp/t gives move 8."
          period="70-10" move="8t" armour="1">
      <gun pen="6h" rof="2" range="12" anti-infantry="5+"/>
    </type>
    <type id="vab" name="VAB" nation="France" kind="vehicle" role="carrier" source="estimated"
          basis="The printed VAB with a machine gun in place of its cannon."
          period="76-10" move="6wa" armour="0" equipment="n,i" capacity="1">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="vab-hot" name="VAB HOT" nation="France" kind="vehicle" role="anti-tank" source="estimated"
          basis="The printed row for 1986-2000, unchanged."
          period="01-10" move="5wa" armour="0" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="6+"/>
      <missile pen="18h2T" rof="1" range="1-42"/>
    </type>
    <type id="jeep-milan" name="Jeep w/Milan" nation="France" kind="vehicle" role="anti-tank" source="estimated"
          basis="Milan 1, about 600 mm: 600/50 = 12. Unarmoured, with the usual wheeled move."
          period="74-85" move="6w" armour="s" traits="unlimited-missiles">
      <missile pen="12h2" rof="1" range="1-20"/>
    </type>
    <type id="jeep-milan" name="Jeep w/Milan" nation="France" kind="vehicle" role="anti-tank" source="estimated"
          basis="Milan as the printed Warrior's of 1986. Unarmoured, with the usual wheeled move."
          period="86-89" move="6w" armour="s" traits="unlimited-missiles">
      <missile pen="14h2" rof="1" range="1-20"/>
    </type>
    <type id="jeep-milan" name="Jeep w/Milan" nation="France" kind="vehicle" role="anti-tank" source="estimated"
          basis="Milan as the printed teams' of 1990. Unarmoured, with the usual wheeled move."
          period="90-10" move="6w" armour="s" traits="unlimited-missiles">
      <missile pen="18h2T" rof="1" range="1-20"/>
    </type>
    <type id="french-infantry" name="French Inf" nation="France" kind="infantry" role="infantry" source="estimated"
          basis="The printed row with the 89 mm LRAC for its missile: about 400 mm, 400/50 = 8."
          period="70-90" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="8h" rof="1" range="4"/>
    </type>
    <type id="french-infantry" name="French Inf" nation="France" kind="infantry" role="infantry" source="estimated"
          basis="The printed row for 1991-2000, unchanged."
          period="01-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="16h2T" rof="(1)" range="0-6"/>
    </type>
    <type id="french-infantry-milan" name="French Infantry w/Milan" nation="France" kind="infantry" role="infantry" source="estimated"
          basis="Milan 1, about 600 mm: 600/50 = 12. Otherwise as the printed British Infantry w/Milan."
          period="74-85" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="12h2" rof="(1)" range="1-20"/>
    </type>
    <type id="french-infantry-milan" name="French Infantry w/Milan" nation="France" kind="infantry" role="infantry" source="estimated"
          basis="Milan as the printed Warrior's of 1986. Otherwise as the printed British Infantry w/Milan."
          period="86-89" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="14h2" rof="(1)" range="1-20"/>
    </type>
    <type id="french-infantry-milan" name="French Infantry w/Milan" nation="France" kind="infantry" role="infantry" source="estimated"
          basis="Milan as the printed teams' of 1990. Otherwise as the printed British Infantry w/Milan."
          period="90-10" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="18h2T" rof="(1)" range="1-20"/>
    </type>
    <type id="french-milan-team" name="French Milan Team" nation="France" kind="infantry" role="anti-tank" source="estimated"
          basis="Milan 1, about 600 mm: 600/50 = 12. Otherwise as the printed row."
          period="74-85" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="12h2" rof="(1)" range="1-20"/>
    </type>
    <type id="french-milan-team" name="French Milan Team" nation="France" kind="infantry" role="anti-tank" source="estimated"
          basis="Milan as the printed Warrior's of 1986. Otherwise as the printed row."
          period="86-89" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="14h2" rof="(1)" range="1-20"/>
    </type>
    <type id="french-milan-team" name="French Milan Team" nation="France" kind="infantry" role="anti-tank" source="estimated"
          basis="The printed row for 1990-2000, unchanged."
          period="01-10" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="18h2T" rof="(1)" range="1-20"/>
    </type>
    <type id="amx-13-dca" name="AMX-13 DCA" nation="France" kind="vehicle" role="air-defence" source="estimated"
          basis="Two 30 mm cannon in a thin turret on an AMX-13 hull; 15 hp/t gives move 7."
          period="70-95" move="7t" armour="0" traits="referee"/>
    <type id="gazelle-hot" name="Gazelle w/HOT" nation="France" kind="vehicle" role="aircraft" source="estimated"
          basis="The SA-342 anti-tank helicopter, with four HOT missiles. The free rules have no helicopters, so it is not rated."
          period="80-10" move="na" armour="s" traits="referee"/>
    <type id="gazelle-gun" name="Gazelle w/20mm" nation="France" kind="vehicle" role="aircraft" source="estimated"
          basis="The SA-341 helicopter, with a 20 mm cannon. The free rules have no helicopters, so it is not rated."
          period="73-10" move="na" armour="s" traits="referee"/>

    <!-- Germany -->
    <type id="leopard-1" name="Leopard 1" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="105 mm APDS, about 250 mm at 2 km: 250/50 + 2 = 7; HEAT 400/50 = 8. Front about 140 mm gives 3; 20 hp/t gives move 9."
          period="70-81" move="9t" armour="3" equipment="s,i,n" traits="mbt">
      <gun pen="7/8h" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="leopard-1" name="Leopard 1" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="105 mm DM23, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 140 mm gives 3; 20 hp/t gives move 9."
          period="82-87" move="9t" armour="3" equipment="s,i,n" traits="mbt">
      <gun pen="9" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="leopard-1" name="Leopard 1" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="105 mm DM33, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 140 mm gives 3; 20 hp/t gives move 9."
          period="88-10" move="9t" armour="3" equipment="s,i,n" traits="mbt">
      <gun pen="10" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="leopard-1a5" name="Leopard 1A5" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="105 mm DM33, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 150 mm with spaced plates gives 3; 20 hp/t gives move 9."
          period="87-10" move="9t" armour="3L" equipment="s,t,n" traits="mbt">
      <gun pen="10" rof="3" range="20" anti-infantry="5+"/>
    </type>
    <type id="leopard-2" name="Leopard 2" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="120 mm DM13, about 400 mm at 2 km: 400/50 + 2 = 10. Front about 400 mm gives 8; 27 hp/t gives move 12."
          period="79-82" move="12t" armour="8c/2" equipment="ss,i,n" traits="mbt">
      <gun pen="10" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="leopard-2" name="Leopard 2" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="120 mm DM23, about 450 mm at 2 km: 450/50 + 2 = 11. Front about 400 mm gives 8; 27 hp/t gives move 12."
          period="83-86" move="12t" armour="8c/2" equipment="ss,t,n" traits="mbt">
      <gun pen="11" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="leopard-2" name="Leopard 2" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="120 mm DM33, about 500 mm at 2 km: 500/50 + 2 = 12. Front about 400 mm gives 8; 27 hp/t gives move 12."
          period="87-95" move="12t" armour="8c/2" equipment="ss,t,n" traits="mbt">
      <gun pen="12" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="leopard-2" name="Leopard 2" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="120 mm as the printed Leopard 2A5's. Front about 400 mm gives 8; 27 hp/t gives move 12."
          period="96-10" move="12t" armour="8c/2" equipment="ss,t,n" traits="mbt">
      <gun pen="14" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="leopard-2i" name="Leopard 2I" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="The I is read as “improved”: the late 2A4, with armour between the first Leopard 2 and the printed 2A5. 120 mm DM33, about 500 mm at 2 km: 500/50 + 2 = 12."
          period="88-95" move="12t" armour="9c/2c" equipment="ss,t,n" traits="mbt">
      <gun pen="12" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="leopard-2i" name="Leopard 2I" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="The I is read as “improved”: the late 2A4, with armour between the first Leopard 2 and the printed 2A5. 120 mm as the printed Leopard 2A5's."
          period="96-10" move="12t" armour="9c/2c" equipment="ss,t,n" traits="mbt">
      <gun pen="14" rof="3" range="24" anti-infantry="5+"/>
    </type>
    <type id="m48a2g2" name="M48A2G2" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="105 mm APDS, about 250 mm at 2 km: 250/50 + 2 = 7; HEAT 400/50 = 8. Front about 200 mm gives 4; 17 hp/t gives move 8."
          period="78-81" move="8t" armour="4" equipment="i" traits="mbt">
      <gun pen="7/8h" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="m48a2g2" name="M48A2G2" nation="Germany" kind="vehicle" role="tank" source="estimated"
          basis="105 mm DM23, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 200 mm gives 4; 17 hp/t gives move 8."
          period="82-93" move="8t" armour="4" equipment="i" traits="mbt">
      <gun pen="9" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="marder-1" name="Marder 1" nation="Germany" kind="vehicle" role="carrier" source="estimated"
          basis="The printed Marder 1A3, which has no missile, without its added plates; 21 hp/t gives move 9."
          period="71-10" move="9t" armour="1" equipment="n,i" capacity="1">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
    </type>
    <type id="marder-1-milan" name="Marder 1 w/Milan" nation="Germany" kind="vehicle" role="carrier" source="estimated"
          basis="Milan 1, about 600 mm: 600/50 = 12. Otherwise as the Marder 1."
          period="77-85" move="9t" armour="1" equipment="n,i" capacity="1">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
      <missile pen="12h2" rof="1" range="1-20"/>
    </type>
    <type id="marder-1-milan" name="Marder 1 w/Milan" nation="Germany" kind="vehicle" role="carrier" source="estimated"
          basis="Milan as the printed Warrior's of 1986. Otherwise as the Marder 1."
          period="86-89" move="9t" armour="1" equipment="n,i" capacity="1">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
      <missile pen="14h2" rof="1" range="1-20"/>
    </type>
    <type id="marder-1-milan" name="Marder 1 w/Milan" nation="Germany" kind="vehicle" role="carrier" source="estimated"
          basis="Milan as the printed teams' of 1990. Otherwise as the Marder 1."
          period="90-99" move="9t" armour="1" equipment="n,i" capacity="1">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
      <missile pen="18h2T" rof="1" range="1-20"/>
    </type>
    <type id="marder-1a3" name="Marder 1A3" nation="Germany" kind="vehicle" role="carrier" source="estimated"
          basis="The printed row for 2000-2010, unchanged."
          period="89-99" move="8t" armour="1L" equipment="n,i" capacity="1">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
    </type>
    <type id="fuchs" name="Fuchs" nation="Germany" kind="vehicle" role="carrier" source="estimated"
          basis="Move and armour as the printed VAB, with one machine gun."
          period="79-10" move="6wa" armour="0" equipment="n" capacity="1">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="wiesel" name="Wiesel" nation="Germany" kind="vehicle" role="recon" source="estimated"
          basis="20 mm cannon as the printed Marder's. Tracked and thinly armoured; 31 hp/t gives the top move of 12."
          period="90-10" move="12t" armour="0" equipment="i">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
    </type>
    <type id="wiesel-tow" name="Wiesel w/TOW" nation="Germany" kind="vehicle" role="anti-tank" source="estimated"
          basis="TOW as the printed M901's of 1990-95. Hull as the Wiesel's."
          period="90-95" move="12t" armour="0" equipment="t" traits="unlimited-missiles">
      <missile pen="18h2T" rof="1" range="1-38"/>
    </type>
    <type id="wiesel-tow" name="Wiesel w/TOW" nation="Germany" kind="vehicle" role="anti-tank" source="estimated"
          basis="Top-attack TOW as the printed M901's from 1996. Hull as the Wiesel's."
          period="96-10" move="12t" armour="0" equipment="t" traits="unlimited-missiles">
      <missile pen="8h2†" rof="1" range="1-38"/>
    </type>
    <type id="luchs" name="Luchs" nation="Germany" kind="vehicle" role="recon" source="estimated"
          basis="20 mm cannon as the printed Marder's. The front stops 20 mm shot, and the move is the usual wheeled one."
          period="75-84" move="6wa" armour="1" equipment="i,n">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
    </type>
    <type id="luchs" name="Luchs" nation="Germany" kind="vehicle" role="recon" source="estimated"
          basis="20 mm cannon as the printed Marder's, now with thermal sights. The front stops 20 mm shot, and the move is the usual wheeled one."
          period="85-09" move="6wa" armour="1" equipment="t,n">
      <gun pen="0" rof="5" range="8" anti-infantry="5+"/>
    </type>
    <type id="fennek" name="Fennek" nation="Germany" kind="vehicle" role="recon" source="estimated"
          basis="A scout car with a machine gun and a thermal sight. Move and armour as the printed BRDM-2, but it does not swim."
          period="03-10" move="6w" armour="0" equipment="t,n">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="jaguar" name="Jaguar" nation="Germany" kind="vehicle" role="anti-tank" source="estimated"
          basis="HOT as the printed VAB's to 1985. About 50 mm with spaced plates gives 1L; 22 hp/t gives move 10."
          period="78-85" move="10t" armour="1L" equipment="n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="16h2" rof="1" range="1-42"/>
    </type>
    <type id="jaguar" name="Jaguar" nation="Germany" kind="vehicle" role="anti-tank" source="estimated"
          basis="HOT as the printed VAB's from 1986. About 50 mm with spaced plates gives 1L; 22 hp/t gives move 10."
          period="86-05" move="10t" armour="1L" equipment="n" traits="unlimited-missiles">
      <gun rof="1" range="6" anti-infantry="5+"/>
      <missile pen="18h2T" rof="1" range="1-42"/>
    </type>
    <type id="jagdpanzer-kanone" name="Jagdpanzer Kanone" nation="Germany" kind="vehicle" role="anti-tank" source="estimated"
          basis="90 mm HEAT, about 350 mm: 350/50 = 7. Front about 50 mm gives 1; 19 hp/t gives move 9."
          period="70-91" move="9t" armour="1" equipment="i,n" traits="fixed-gun">
      <gun pen="7h" rof="3" range="12" anti-infantry="5+"/>
    </type>
    <type id="pionierpanzer" name="Pionierpanzer" nation="Germany" kind="vehicle" role="engineer" source="estimated"
          basis="A dozer on a Leopard 1 chassis, with that tank's move. It has a thin superstructure and only machine guns."
          period="70-10" move="9t" armour="1" equipment="n" traits="referee">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="biber" name="Biber" nation="Germany" kind="vehicle" role="engineer" source="estimated"
          basis="An unarmed bridgelayer with the Leopard 1's hull armour; 18 hp/t gives move 8."
          period="75-10" move="8t" armour="3" equipment="n" traits="referee"/>
    <type id="minelayer" name="Towed Minelayer" nation="Germany" kind="infantry" role="engineer" source="estimated"
          basis="An unarmed trailer. Move and armour as the printed towed guns."
          period="70-10" move="t" armour="s" traits="referee"/>
    <type id="german-infantry" name="German Infantry" nation="Germany" kind="infantry" role="infantry" source="estimated"
          basis="The printed row for 1981-1984, unchanged."
          period="70-80" move="3" size="1">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="7h" rof="1" range="4"/>
    </type>
    <type id="german-milan-team" name="German Milan Team" nation="Germany" kind="infantry" role="anti-tank" source="estimated"
          basis="Milan 1, about 600 mm: 600/50 = 12. Otherwise as the printed French Milan Team."
          period="77-85" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="12h2" rof="(1)" range="1-20"/>
    </type>
    <type id="german-milan-team" name="German Milan Team" nation="Germany" kind="infantry" role="anti-tank" source="estimated"
          basis="Milan as the printed Warrior's of 1986. Otherwise as the printed French Milan Team."
          period="86-89" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="14h2" rof="(1)" range="1-20"/>
    </type>
    <type id="german-milan-team" name="German Milan Team" nation="Germany" kind="infantry" role="anti-tank" source="estimated"
          basis="Milan as the printed teams' of 1990. Otherwise as the printed French Milan Team."
          period="90-10" move="3" size="½">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
      <law pen="6h" rof="1" range="2"/>
      <maw pen="18h2T" rof="(1)" range="1-20"/>
    </type>
    <type id="gepard" name="Gepard" nation="Germany" kind="vehicle" role="air-defence" source="estimated"
          basis="Two 35 mm cannon in a thin turret on a Leopard 1 chassis; 18 hp/t gives move 8."
          period="76-10" move="8t" armour="1" traits="referee"/>
    <type id="pah-1" name="PAH-1" nation="Germany" kind="vehicle" role="aircraft" source="estimated"
          basis="The Bo 105 anti-tank helicopter, with six HOT missiles. The free rules have no helicopters, so it is not rated."
          period="79-10" move="na" armour="s" traits="referee"/>

    <!-- Sweden -->
    <type id="s-tank" name="S-Tank" nation="Sweden" kind="vehicle" role="tank" source="estimated"
          basis="105 mm APDS, about 250 mm at 2 km: 250/50 + 2 = 7; HEAT 400/50 = 8. Front about 200 mm gives 4; 18 hp/t gives move 8."
          period="70-82" move="8t" armour="4" equipment="i" traits="mbt fixed-gun">
      <gun pen="7/8h" rof="3" range="16" anti-infantry="5+"/>
    </type>
    <type id="s-tank" name="S-Tank" nation="Sweden" kind="vehicle" role="tank" source="estimated"
          basis="105 mm finned sabot, about 350 mm at 2 km: 350/50 + 2 = 9. Front about 200 mm gives 4; 18 hp/t gives move 8."
          period="83-97" move="8t" armour="4" equipment="i" traits="mbt fixed-gun">
      <gun pen="9" rof="3" range="16" anti-infantry="5+"/>
    </type>

    <!-- Any army -->
    <type id="forward-observer" name="Forward Observer" nation="Any" kind="infantry" role="observer" source="estimated"
          basis="An unarmed team, with the move and size of the printed missile teams."
          period="50+" move="3" size="½" traits="observer"/>
    <type id="recovery-vehicle" name="Recovery Vehicle" nation="Any" kind="vehicle" role="support" source="estimated"
          basis="A turretless tank chassis, slowed by its gear. Machine gun as the printed M901's."
          period="50+" move="6t" armour="1" traits="recovery">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="truck" name="Truck" nation="Any" kind="vehicle" role="support" source="estimated"
          basis="Unarmoured and unarmed, with the move of the printed wheeled vehicles."
          period="50+" move="6w" armour="s" capacity="1"/>
    <type id="light-infantry" name="Light Infantry" nation="Any" kind="infantry" role="infantry" source="estimated"
          basis="The printed US Army Infantry of the 1970s without its missile."
          period="50+" move="3" size="1" traits="light-infantry">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
    </type>
    <type id="infantry-with-mortars" name="Infantry w/Light Mortars" nation="Any" kind="infantry" role="infantry" source="estimated"
          basis="The printed US Army Infantry of the 1970s, with light mortars in place of its missile."
          period="50+" move="3" size="1" traits="integral-mortars">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
    </type>
    <type id="machine-gun-team" name="Machine Gun Team" nation="Any" kind="infantry" role="infantry" source="estimated"
          basis="Small arms as the printed US Army Hvy Wpns, in a half-size team with no LAW."
          period="50+" move="3" size="½" traits="machine-guns">
      <small-arms rof="2" range="8" anti-infantry="3+"/>
    </type>
    <type id="jeep" name="Jeep" nation="Any" kind="vehicle" role="carrier" source="estimated"
          basis="Unarmoured, with the move of the printed wheeled vehicles and the M901's machine gun."
          period="50+" move="6w" armour="s" capacity="1">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="apc" name="APC" nation="Any" kind="vehicle" role="carrier" source="estimated"
          basis="A tracked carrier with one machine gun, midway between the hulls of the printed M901 and FV-438."
          period="50+" move="6t" armour="0" capacity="1">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="observer-apc" name="Observer APC" nation="Any" kind="vehicle" role="observer" source="estimated"
          basis="The generic tracked APC, with an observer in place of passengers."
          period="50+" move="6t" armour="0" traits="observer">
      <gun rof="1" range="6" anti-infantry="5+"/>
    </type>
    <type id="armoured-car" name="Armoured Car" nation="Any" kind="vehicle" role="recon" source="estimated"
          basis="A generic car with a light cannon. As the printed VAB w/20mm, but it neither swims nor carries."
          period="50+" move="6w" armour="0">
      <gun pen="0" rof="5" range="10" anti-infantry="4+"/>
    </type>
    <type id="engineer-infantry" name="Engineer Infantry" nation="Any" kind="infantry" role="engineer" source="estimated"
          basis="Small arms and LAW as the printed German Infantry of 1981, with tools in place of the MAW."
          period="50+" move="3" size="1" traits="referee">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
    </type>
    <type id="mortar-team" name="Mortar Team" nation="Any" kind="infantry" role="mortar" source="estimated"
          basis="The printed 81mm mortar, carried on foot. Small arms as the printed missile teams."
          period="50+" move="3" size="½" traits="mortar"
          reach="30" converged="2L 1x1" dispersed="1L 2x1" ammunition="h,s" calibre="81/82">
      <small-arms rof="1" range="4" anti-infantry="4+"/>
    </type>
    <type id="towed-4.2-mortar" name="Towed 4.2” Mortar" nation="Any" kind="infantry" role="mortar" source="estimated"
          basis="Fire as the printed SP 4.2” Mortar. Move and armour as the printed towed mortars."
          period="50+" move="t" armour="s" traits="mortar"
          reach="45" converged="1 1x1" dispersed="1 1x1" ammunition="h,s,c" calibre="107"/>
    <type id="medium-mrl" name="Medium MRL (HE)" nation="Any" kind="vehicle" role="rockets" source="estimated"
          basis="Midway between the printed Light and Heavy MRL in reach, factors and area."
          period="50+" move="na" armour="0" traits="rockets"
          reach="25km" converged="5 3½x3½ or 7x2" dispersed="2 7x7 or 14x3½" ammunition="h" calibre="160x18"/>
    <type id="medium-mrl-smoke" name="Medium MRL (Smoke)" nation="Any" kind="vehicle" role="rockets" source="estimated"
          basis="Midway between the printed Light and Heavy MRL in reach and length of screen."
          period="50+" move="na" armour="0" traits="rockets"
          reach="25km" converged="na 7x2" dispersed="na 14x2" ammunition="s" calibre="160x18"/>
    <type id="sam-team" name="SAM Team" nation="Any" kind="infantry" role="air-defence" source="estimated"
          basis="Any shoulder-fired anti-aircraft missile. Move and size as the printed missile teams."
          period="70-10" move="3" size="½" traits="referee"/>
    <type id="roland" name="Roland" nation="Any" kind="vehicle" role="air-defence" source="estimated"
          basis="A missile launcher on an AMX-30 or Marder hull. Move as the printed Marder 1A3, without its added plates."
          period="77-10" move="8t" armour="1" traits="referee"/>
  </catalogue>
</phaseline>
