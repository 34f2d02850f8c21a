<?xml version="1.0" encoding="UTF-8"?>
<!-- A small, crowded battle for random play, in which the rare rules are close at hand: tanks nose
     to tail on a road, recovery vehicles in a swamp, an unseen enemy behind the lines, and stand
     types that no chart has. -->
<phaseline version="1">
  <campaign title="Proving Ground" rules="fft2" year="1999">
    <summary>One battle, for the tests.</summary>
  </campaign>
  <catalogue>
    <type id="reactive-tank" name="Reactive Tank" nation="Any" kind="vehicle" role="tank" source="user"
          period="70-10" move="9t" armour="6R/2R" traits="mbt fixed-gun">
      <gun pen="8/10h" rof="2" range="14" anti-infantry="5+"/>
    </type>
    <type id="mortar-infantry" name="Mortar Infantry" nation="Any" kind="infantry" role="infantry" source="user"
          period="70-10" move="3" size="1" traits="integral-mortars">
      <small-arms rof="2" range="4" anti-infantry="3+"/>
      <law pen="6h" rof="1" range="2"/>
    </type>
  </catalogue>
  <roster>
    <side id="1" name="Blue" colour="blue">
      <formation id="74" name="Blue" echelon="battalion"/>
      <unit id="3" name="Tanks" echelon="company" formation="74">
        <stand id="4" name="Tanks 1" type="m1a1" quality="veteran"/>
        <stand id="5" name="Tanks 2" type="m1a1" quality="veteran"/>
        <stand id="6" name="Tanks 3" type="reactive-tank" quality="average"/>
      </unit>
      <unit id="7" name="Riflemen" echelon="company" formation="74">
        <stand id="8" name="Riflemen 1" type="m2a2" quality="average"/>
        <stand id="9" name="Riflemen 2" type="us-infantry" quality="average"/>
        <stand id="10" name="Riflemen 3" type="us-heavy-weapons" quality="average"/>
        <stand id="11" name="Riflemen 4" type="mortar-infantry" quality="elite"/>
      </unit>
      <unit id="12" name="Workshop" echelon="company" formation="74">
        <stand id="13" name="Workshop 1" type="recovery-vehicle" quality="average"/>
        <stand id="14" name="Workshop 2" type="m901" quality="green"/>
        <stand id="15" name="Workshop 3" type="truck" quality="green"/>
      </unit>
      <unit id="16" name="Howitzers" echelon="company" formation="74">
        <stand id="17" name="Howitzers 1" type="truck" quality="average"/>
        <stand id="18" name="Howitzers 2" type="towed-105" quality="average"/>
      </unit>
      <unit id="19" name="Mortars" echelon="company" formation="74">
        <stand id="20" name="Mortars 1" type="sp-81-mortar" quality="average" organic="yes"/>
      </unit>
      <unit id="21" name="Scouts" echelon="company" formation="74">
        <stand id="22" name="Scouts 1" type="forward-observer" quality="average"/>
        <stand id="23" name="Scouts 2" type="light-infantry" quality="veteran" recon="yes"/>
      </unit>
      <unit id="24" name="Reserve" echelon="company" formation="74">
        <stand id="25" name="Reserve 1" type="amx-10p" quality="average"/>
        <stand id="26" name="Reserve 2" type="french-infantry" quality="average"/>
      </unit>
      <unit id="27" name="Battery" echelon="company" formation="74">
        <stand id="28" name="Battery 1" type="sp-155" quality="average" battery="1"/>
        <stand id="29" name="Battery 2" type="sp-155" quality="average" battery="2"/>
      </unit>
      <unit id="30" name="Rockets" echelon="company" formation="74">
        <stand id="31" name="Rockets 1" type="heavy-mrl" quality="green"/>
      </unit>
      <unit id="70" name="Salvage" echelon="company">
        <stand id="71" name="Salvage 1" type="recovery-vehicle" quality="elite"/>
        <stand id="72" name="Salvage 2" type="recovery-vehicle" quality="elite"/>
        <stand id="73" name="Salvage 3" type="recovery-vehicle" quality="elite"/>
      </unit>
      <unit id="60" name="Baggage" echelon="company">
        <stand id="61" name="Baggage 1" type="truck" quality="green"/>
        <stand id="62" name="Baggage 2" type="truck" quality="green"/>
        <stand id="63" name="Baggage 3" type="truck" quality="green"/>
      </unit>
    </side>
    <side id="2" name="Red" colour="red">
      <formation id="75" name="Red" echelon="battalion"/>
      <unit id="32" name="Armour" echelon="company" formation="75">
        <stand id="33" name="Armour 1" type="t-80u-refleks" quality="average"/>
        <stand id="34" name="Armour 2" type="reactive-tank" quality="average"/>
        <stand id="35" name="Armour 3" type="reactive-tank" quality="green"/>
      </unit>
      <unit id="36" name="Motor Rifles" echelon="company" formation="75">
        <stand id="37" name="Motor Rifles 1" type="bmp-3" quality="average"/>
        <stand id="38" name="Motor Rifles 2" type="soviet-infantry-cat1" quality="average"/>
        <stand id="39" name="Motor Rifles 3" type="soviet-infantry" quality="green"/>
        <stand id="40" name="Motor Rifles 4" type="machine-gun-team" quality="average"/>
      </unit>
      <unit id="41" name="Repairs" echelon="company" formation="75">
        <stand id="42" name="Repairs 1" type="recovery-vehicle" quality="average"/>
        <stand id="43" name="Repairs 2" type="brdm-2-at5" quality="average"/>
        <stand id="44" name="Repairs 3" type="truck" quality="average"/>
      </unit>
      <unit id="45" name="Heavy Mortars" echelon="company" formation="75">
        <stand id="46" name="Heavy Mortars 1" type="truck" quality="average"/>
        <stand id="47" name="Heavy Mortars 2" type="towed-120-mortar" quality="average" organic="yes"/>
      </unit>
      <unit id="48" name="Ambush" echelon="company" formation="75">
        <stand id="49" name="Ambush 1" type="at-4c-team" quality="veteran"/>
        <stand id="50" name="Ambush 2" type="forward-observer" quality="average"/>
      </unit>
      <unit id="51" name="Second Wave" echelon="company" formation="75">
        <stand id="52" name="Second Wave 1" type="t-80u" quality="average"/>
        <stand id="53" name="Second Wave 2" type="bmp-3" quality="average"/>
      </unit>
      <unit id="54" name="Guns" echelon="company" formation="75">
        <stand id="55" name="Guns 1" type="towed-155" quality="average" battery="1"/>
        <stand id="56" name="Guns 2" type="towed-155" quality="average" battery="2"/>
      </unit>
      <unit id="57" name="Launchers" echelon="company" formation="75">
        <stand id="58" name="Launchers 1" type="light-mrl" quality="green"/>
        <stand id="59" name="Launchers 2" type="light-mrl-smoke" quality="green"/>
      </unit>
    </side>
  </roster>
  <scenario id="proving-ground" title="Proving Ground" turns="3" attacker="1">
    <briefing>Everything at once.</briefing>
    <force side="1" edge="west" kill-points="1">
      <mission>Take the bridge.</mission>
      <fire-plan>
        <registered x="21000" y="12000"/>
      </fire-plan>
      <place stand="4" x="15000" y="12000" facing="900"/>
      <place stand="5" x="13500" y="12000" facing="900"/>
      <place stand="6" x="14000" y="9000" facing="900"/>
      <place stand="8" x="14000" y="6000" facing="900"/>
      <place stand="9" x="14000" y="6000" facing="900" carrier="8"/>
      <place stand="10" x="16000" y="7000" facing="900"/>
      <place stand="11" x="16000" y="5000" facing="900"/>
      <place stand="13" x="13000" y="19000" facing="900"/>
      <place stand="14" x="14000" y="19000" facing="900"/>
      <place stand="15" x="15000" y="20000" facing="900"/>
      <place stand="17" x="3000" y="12000" facing="900"/>
      <place stand="18" x="3000" y="13000" facing="900"/>
      <place stand="20" x="5000" y="14000" facing="900"/>
      <place stand="22" x="15000" y="15000" facing="900"/>
      <place stand="23" x="15500" y="2000" facing="900"/>
      <place stand="25" x="1000" y="6000" facing="900" arrives="2"/>
      <place stand="26" x="1000" y="6000" facing="900" carrier="25"/>
      <place stand="28" x="0" y="12000" facing="900" off-board="yes"/>
      <place stand="29" x="0" y="12000" facing="900" off-board="yes"/>
      <place stand="31" x="0" y="12000" facing="900" off-board="yes"/>
      <place stand="71" x="12000" y="20200" facing="900"/>
      <place stand="72" x="12000" y="21100" facing="900"/>
      <place stand="73" x="12000" y="22000" facing="900"/>
      <place stand="61" x="1000" y="16000" facing="900"/>
      <place stand="62" x="3000" y="16000" facing="900"/>
      <place stand="63" x="5000" y="16000" facing="900"/>
    </force>
    <force side="2" edge="east" ready="yes" kill-points="1">
      <mission>Take the bridge.</mission>
      <fire-plan doctrine="third-world" observers="western">
        <registered x="15000" y="12000"/>
      </fire-plan>
      <place stand="33" x="21000" y="12000" facing="2700"/>
      <place stand="34" x="22500" y="12000" facing="2700"/>
      <place stand="35" x="22000" y="9000" facing="2700"/>
      <place stand="37" x="21000" y="6000" facing="2700"/>
      <place stand="38" x="21000" y="6000" facing="2700" carrier="37"/>
      <place stand="39" x="18500" y="8000" facing="2700"/>
      <place stand="40" x="19000" y="5000" facing="2700"/>
      <place stand="42" x="20000" y="19000" facing="2700"/>
      <place stand="43" x="19000" y="19000" facing="2700"/>
      <place stand="44" x="18000" y="20000" facing="2700"/>
      <place stand="46" x="33000" y="12000" facing="2700"/>
      <place stand="47" x="33000" y="12000" facing="2700" carrier="46"/>
      <place stand="49" x="4000" y="21000" facing="2700"/>
      <place stand="50" x="21000" y="15000" facing="2700"/>
      <place stand="52" x="35000" y="8000" facing="2700" arrives="2" needs="3"/>
      <place stand="53" x="35000" y="16000" facing="2700" arrives="2" needs="3"/>
      <place stand="55" x="36000" y="12000" facing="2700" off-board="yes"/>
      <place stand="56" x="36000" y="12000" facing="2700" off-board="yes"/>
      <place stand="58" x="36000" y="12000" facing="2700" off-board="yes"/>
      <place stand="59" x="36000" y="12000" facing="2700" off-board="yes"/>
    </force>
    <objective name="Bridge" x="18000" y="12000" radius="3000" points="5"/>
    <objective name="Town" x="19500" y="6500" radius="3000" points="2" turn="1"/>
    <objective name="Hill" goal="take" x="28000" y="5000" radius="3000" points="2" for="1" turn="2"/>
    <objective name="Flank" goal="exit" x="0" y="0" radius="0" points="1" for="1" edge="north"/>
    <objective name="Other Flank" goal="exit" x="0" y="0" radius="0" points="1" for="1" edge="south"/>
    <map width="36000" height="24000">
      <feature terrain="contour" points="24000,1000 32000,1000 32000,9000 24000,9000"/>
      <feature terrain="swamp" points="11000,17000 23000,17000 23000,23000 11000,23000"/>
      <feature terrain="town" points="18000,4000 21000,4000 21000,9000 18000,9000"/>
      <feature terrain="light-woods" points="12000,4000 15000,4000 15000,8000 12000,8000"/>
      <feature terrain="heavy-woods" points="2000,18000 7000,18000 7000,23000 2000,23000"/>
      <feature terrain="forest" points="27000,18000 32000,18000 32000,23000 27000,23000"/>
      <feature terrain="river" points="16000,0 17500,0 17500,4000 16000,4000"/>
      <feature terrain="hasty-works" points="15500,6500 16500,6500 16500,7500 15500,7500"/>
      <feature terrain="stream" points="17000,4000 18000,12000 17000,17000"/>
      <feature terrain="cliff" points="15000,0 15000,3500"/>
      <feature terrain="ridge" points="26000,2000 26000,16000"/>
      <feature terrain="road" points="0,12000 36000,12000"/>
      <feature terrain="path" points="29000,12000 29000,24000"/>
    </map>
  </scenario>
</phaseline>
