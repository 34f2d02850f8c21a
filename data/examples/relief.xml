<?xml version="1.0" encoding="UTF-8"?>
<!-- A small battle with vehicles, for Force on Force. Its place, units and events are invented. -->
<phaseline version="1">
  <campaign title="The Road to the Pump House" rules="fof" year="2005">
    <summary>Force on Force, with vehicles: a tank, two carriers and their riflemen against a village’s militia.</summary>
    <policy by-unit="yes" experience="yes" for-fighting="2" for-kill="1" for-check="1" most-gain="4" to-average="6" to-veteran="12" to-elite="21" rout="4" rally="3" recovery="5" healing="3" release="6" refund="50"/>
  </campaign>
  <roster>
    <side id="1" name="Relief Column" colour="blue">
      <formation id="2" name="Mounted Squad" echelon="squad"/>
      <unit id="3" name="Abrams" echelon="team">
        <stand id="4" name="Abrams" type="m1a1" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="5" name="T Commander" type="vehicle-commander" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="6" name="T Crewman 1" type="crewman" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="7" name="T Crewman 2" type="crewman" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="8" name="T Crewman 3" type="crewman" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="9" name="Fighting Vehicle" echelon="team" formation="2">
        <stand id="10" name="Fighting Vehicle" type="medium-vehicle" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="11" name="V Commander" type="vehicle-commander" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="12" name="V Crewman 1" type="crewman" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="13" name="V Crewman 2" type="crewman" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="14" name="Alpha Team" echelon="team" formation="2">
        <stand id="15" name="A Leader" type="leader-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="16" name="A Grenadier" type="grenadier-m203" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="17" name="A Gunner" type="gunner-m249" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="18" name="A Rifleman" type="rifleman-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="19" name="Carrier" echelon="team" formation="2">
        <stand id="20" name="Carrier" type="light-vehicle" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="21" name="C Commander" type="vehicle-commander" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="22" name="C Crewman" type="crewman" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="23" name="Bravo Team" echelon="team" formation="2">
        <stand id="24" name="B Leader" type="leader-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="25" name="B Gunner" type="gunner-m249" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="26" name="B AT-4" type="rifleman-at4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="27" name="B Medic" type="medic" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
    </side>
    <side id="28" name="Militia" colour="red">
      <unit id="29" name="Gun Truck" echelon="team">
        <stand id="30" name="Gun Truck" type="soft-vehicle" quality="green" morale="d10" initiative="d8"/>
        <stand id="31" name="GT Crewman 1" type="crewman" quality="green" morale="d10" initiative="d8"/>
        <stand id="32" name="GT Crewman 2" type="crewman" quality="green" morale="d10" initiative="d8"/>
      </unit>
      <unit id="33" name="Hunters 1" echelon="team">
        <stand id="34" name="H1 Leader" type="leader-ak" quality="average" morale="d10" initiative="d8"/>
        <stand id="35" name="H1 RPG" type="gunner-heavy-rpg" quality="average" morale="d10" initiative="d8"/>
        <stand id="36" name="H1 RPG" type="gunner-rpg" quality="average" morale="d10" initiative="d8"/>
        <stand id="37" name="H1 Rifleman" type="rifleman-ak" quality="average" morale="d10" initiative="d8"/>
      </unit>
      <unit id="38" name="Hunters 2" echelon="team">
        <stand id="39" name="H2 Leader" type="leader-ak" quality="average" morale="d10" initiative="d8"/>
        <stand id="40" name="H2 RPG" type="gunner-heavy-rpg" quality="average" morale="d10" initiative="d8"/>
        <stand id="41" name="H2 PK" type="gunner-pk" quality="average" morale="d10" initiative="d8"/>
        <stand id="42" name="H2 Rifleman" type="rifleman-ak" quality="average" morale="d10" initiative="d8"/>
      </unit>
      <unit id="43" name="Militia 1" echelon="team">
        <stand id="44" name="M1 Leader" type="leader-ak" quality="green" morale="d10" initiative="d8" irregular="yes"/>
        <stand id="45" name="M1 RPG" type="gunner-rpg" quality="green" morale="d10" initiative="d8" irregular="yes"/>
        <stand id="46" name="M1 Rifleman 1" type="rifleman-ak" quality="green" morale="d10" initiative="d8" irregular="yes"/>
        <stand id="47" name="M1 Rifleman 2" type="rifleman-ak" quality="green" morale="d10" initiative="d8" irregular="yes"/>
        <stand id="48" name="M1 Rifleman 3" type="rifleman-ak" quality="green" morale="d10" initiative="d8" irregular="yes"/>
      </unit>
      <unit id="49" name="Militia 2" echelon="team">
        <stand id="50" name="M2 Leader" type="leader-ak" quality="green" morale="d10" initiative="d8" irregular="yes"/>
        <stand id="51" name="M2 RPG" type="gunner-rpg" quality="green" morale="d10" initiative="d8" irregular="yes"/>
        <stand id="52" name="M2 Rifleman 1" type="rifleman-ak" quality="green" morale="d10" initiative="d8" irregular="yes"/>
        <stand id="53" name="M2 Rifleman 2" type="rifleman-ak" quality="green" morale="d10" initiative="d8" irregular="yes"/>
        <stand id="54" name="M2 Rifleman 3" type="rifleman-ak" quality="green" morale="d10" initiative="d8" irregular="yes"/>
      </unit>
      <unit id="55" name="Old Tank" echelon="team">
        <stand id="56" name="Old Tank" type="heavy-vehicle" quality="green" morale="d10" initiative="d8"/>
        <stand id="57" name="OT Commander" type="vehicle-commander" quality="green" morale="d10" initiative="d8"/>
        <stand id="58" name="OT Crewman 1" type="crewman" quality="green" morale="d10" initiative="d8"/>
        <stand id="59" name="OT Crewman 2" type="crewman" quality="green" morale="d10" initiative="d8"/>
      </unit>
    </side>
  </roster>
  <scenario id="pump-house" title="The Road to the Pump House" turns="6" attacker="1" initiative-turns="1">
    <briefing>A village on an irrigated plain. Its pumping station has been seized, and a small armoured column is sent to take it back. The militia have rockets, a gun truck, and one old tank that may or may not start. The place and the action are invented.</briefing>
    <force side="1" edge="west" kill-points="1" capture-points="2">
      <mission>Clear the crossroads and take the pump house. The fighting vehicle comes up on turn 3, and the tank on turn 4. They are hard to hurt from the front, so use the infantry to keep rockets away from their flanks.</mission>
      <zone points="0,6000 5000,6000 5000,18000 0,18000"/>
      <call unit="3" arrives="4"/>
      <call unit="9" arrives="3"/>
      <call unit="14" mounted="yes"/>
      <call unit="19"/>
      <call unit="23" mounted="yes"/>
    </force>
    <force side="28" edge="east" kill-points="5" capture-points="5">
      <mission>Hold the pump house. Let the vehicles come in among the houses, and fire at their sides and at any commander who shows his head.</mission>
      <zone points="16000,0 36000,0 36000,24000 16000,24000"/>
      <call unit="29"/>
      <call unit="33"/>
      <call unit="38"/>
      <call unit="43"/>
      <call unit="49"/>
      <call unit="55" arrives="2" needs="4"/>
      <place stand="30" x="23000" y="20500" facing="0"/>
      <place stand="56" x="35200" y="12000" facing="2700" arrives="2" needs="4"/>
      <place stand="34" x="26000" y="16500" facing="0"/>
      <place stand="35" x="25100" y="16500" facing="0"/>
      <place stand="36" x="26900" y="16500" facing="0"/>
      <place stand="37" x="25550" y="17400" facing="0"/>
      <place stand="39" x="26200" y="8000" facing="0"/>
      <place stand="40" x="25300" y="8000" facing="0"/>
      <place stand="41" x="27100" y="8000" facing="0"/>
      <place stand="42" x="25750" y="8900" facing="0"/>
      <place stand="44" x="19000" y="8200" facing="0"/>
      <place stand="45" x="18100" y="8200" facing="0"/>
      <place stand="46" x="19900" y="8200" facing="0"/>
      <place stand="47" x="18550" y="9100" facing="0"/>
      <place stand="48" x="19450" y="9100" facing="0"/>
      <place stand="50" x="32400" y="16400" facing="0"/>
      <place stand="51" x="31500" y="16400" facing="0"/>
      <place stand="52" x="33300" y="16400" facing="0"/>
      <place stand="53" x="31950" y="17300" facing="0"/>
      <place stand="54" x="32850" y="17300" facing="0"/>
    </force>
    <objective name="Crossroads" x="22000" y="13000" radius="3000" points="4" holder="28"/>
    <objective name="Pump house" x="32300" y="16800" radius="3000" points="8" holder="28"/>
    <map width="36000" height="24000">
      <feature terrain="road" points="0,12500 12000,12000 22000,13000 36000,12000"/>
      <feature terrain="road" points="22000,13000 22500,24000"/>
      <feature terrain="stream" points="13500,0 14200,6000 13600,12000 14600,18000 14000,24000"/>
      <feature terrain="light-woods" points="4000,2000 9000,1400 11400,4000 10600,8000 5500,8600 3200,6000"/>
      <feature terrain="light-woods" points="16000,16000 19600,15400 20600,19000 19400,22400 16200,21600"/>
      <feature terrain="rough" points="5000,17000 9400,16200 11000,19400 8400,22000 4600,21000"/>
      <feature terrain="building" points="17000,6600 21000,6600 21000,10400 17000,10400"/>
      <feature terrain="building" points="24000,15000 28000,15000 28000,18800 24000,18800"/>
      <feature terrain="building" points="24400,6000 28000,6000 28000,10400 24400,10400"/>
      <feature terrain="building" points="30000,14600 34600,14600 34600,19000 30000,19000"/>
      <feature terrain="wall" points="29000,11000 29000,4500 35000,4500"/>
      <feature terrain="wall" points="17000,5000 23000,5000"/>
      <feature terrain="building" points="30600,6200 34600,6200 34600,10200 30600,10200"/>
      <label text="Irrigation ditch" kind="land" x="14000" y="2000"/>
    </map>
  </scenario>
</phaseline>
