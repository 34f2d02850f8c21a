<?xml version="1.0" encoding="UTF-8"?>
<!-- Something for every rule of Force on Force to happen to, for random play. -->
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
      <unit id="28" name="Leader" echelon="team" formation="2">
        <stand id="29" name="S Leader" type="squad-leader" quality="veteran" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="30" name="Delta Team" echelon="team" formation="2">
        <stand id="31" name="D Leader" type="leader-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes" confidence="high"/>
        <stand id="32" name="D Grenadier" type="grenadier-m203" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes" confidence="high"/>
        <stand id="33" name="D Gunner" type="gunner-m249" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes" confidence="high"/>
        <stand id="34" name="D Rifleman" type="rifleman-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes" confidence="high"/>
      </unit>
      <unit id="35" name="Echo Team" echelon="team" formation="2">
        <stand id="36" name="E Leader" type="leader-m4" quality="green" confidence="low"/>
        <stand id="37" name="E Grenadier" type="grenadier-m203" quality="green" confidence="low"/>
        <stand id="38" name="E Gunner" type="gunner-m249" quality="green" confidence="low"/>
        <stand id="39" name="E Rifleman" type="rifleman-m4" quality="green" confidence="low"/>
      </unit>
      <unit id="40" name="Observer" echelon="team">
        <stand id="41" name="FO Observer" type="observer" quality="veteran" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="42" name="Knight 1" echelon="team" formation="2">
        <stand id="43" name="K1 Rifleman" type="rifleman-m4" quality="green" body-armour="4"/>
      </unit>
      <unit id="44" name="Knight 2" echelon="team" formation="2">
        <stand id="45" name="K2 Rifleman" type="rifleman-m4" quality="green" body-armour="4"/>
      </unit>
    </side>
    <side id="46" name="Militia" colour="red">
      <unit id="47" name="Gun Truck" echelon="team">
        <stand id="48" name="Gun Truck" type="soft-vehicle" quality="green" morale="d10" initiative="d8"/>
        <stand id="49" name="GT Crewman 1" type="crewman" quality="green" morale="d10" initiative="d8"/>
        <stand id="50" name="GT Crewman 2" type="crewman" quality="green" morale="d10" initiative="d8"/>
      </unit>
      <unit id="51" name="Hunters 1" echelon="team">
        <stand id="52" name="H1 Leader" type="leader-ak" quality="average" morale="d10" initiative="d8"/>
        <stand id="53" name="H1 RPG" type="gunner-heavy-rpg" quality="average" morale="d10" initiative="d8"/>
        <stand id="54" name="H1 RPG" type="gunner-rpg" quality="average" morale="d10" initiative="d8"/>
        <stand id="55" name="H1 Rifleman" type="rifleman-ak" quality="average" morale="d10" initiative="d8"/>
      </unit>
      <unit id="56" name="Hunters 2" echelon="team">
        <stand id="57" name="H2 Leader" type="leader-ak" quality="average" morale="d10" initiative="d8"/>
        <stand id="58" name="H2 RPG" type="gunner-heavy-rpg" quality="average" morale="d10" initiative="d8"/>
        <stand id="59" name="H2 PK" type="gunner-pk" quality="average" morale="d10" initiative="d8"/>
        <stand id="60" name="H2 Rifleman" type="rifleman-ak" quality="average" morale="d10" initiative="d8"/>
      </unit>
      <unit id="61" name="Militia 1" echelon="team">
        <stand id="62" name="M1 Leader" type="leader-ak" quality="green" morale="d10" initiative="d8" irregular="yes" stimulants="yes"/>
        <stand id="63" name="M1 RPG" type="gunner-rpg" quality="green" morale="d10" initiative="d8" irregular="yes" stimulants="yes"/>
        <stand id="64" name="M1 Rifleman 1" type="rifleman-ak" quality="green" morale="d10" initiative="d8" irregular="yes" stimulants="yes"/>
        <stand id="65" name="M1 Rifleman 2" type="rifleman-ak" quality="green" morale="d10" initiative="d8" irregular="yes" stimulants="yes"/>
        <stand id="66" name="M1 Rifleman 3" type="rifleman-ak" quality="green" morale="d10" initiative="d8" irregular="yes" stimulants="yes"/>
      </unit>
      <unit id="67" name="Militia 2" echelon="team">
        <stand id="68" name="M2 Leader" type="leader-ak" quality="green" morale="d6" initiative="d8" irregular="yes" stimulants="yes"/>
        <stand id="69" name="M2 RPG" type="gunner-rpg" quality="green" morale="d6" initiative="d8" irregular="yes" stimulants="yes"/>
        <stand id="70" name="M2 Rifleman 1" type="rifleman-ak" quality="green" morale="d6" initiative="d8" irregular="yes" stimulants="yes"/>
        <stand id="71" name="M2 Rifleman 2" type="rifleman-ak" quality="green" morale="d6" initiative="d8" irregular="yes" stimulants="yes"/>
        <stand id="72" name="M2 Rifleman 3" type="rifleman-ak" quality="green" morale="d6" initiative="d8" irregular="yes" stimulants="yes"/>
      </unit>
      <unit id="73" name="Old Tank" echelon="team">
        <stand id="74" name="Old Tank" type="heavy-vehicle" quality="green" morale="d10" initiative="d8"/>
        <stand id="75" name="OT Commander" type="vehicle-commander" quality="green" morale="d10" initiative="d8"/>
        <stand id="76" name="OT Crewman 1" type="crewman" quality="green" morale="d10" initiative="d8"/>
        <stand id="77" name="OT Crewman 2" type="crewman" quality="green" morale="d10" initiative="d8"/>
      </unit>
      <unit id="78" name="Sniper" echelon="team">
        <stand id="79" name="Sn Sniper" type="sniper" quality="average" morale="d10" initiative="d8"/>
        <stand id="80" name="Sn Rifleman" type="rifleman-ak" quality="average" morale="d10" initiative="d8"/>
      </unit>
      <unit id="81" name="Mob" echelon="team">
        <stand id="82" name="Mb Rifleman 1" type="rifleman-ak" quality="green" morale="d10" initiative="d8"/>
        <stand id="83" name="Mb Rifleman 2" type="rifleman-ak" quality="green" morale="d10" initiative="d8"/>
        <stand id="84" name="Mb Rifleman 3" type="rifleman-ak" quality="green" morale="d10" initiative="d8"/>
        <stand id="85" name="Mb Rifleman 4" type="rifleman-ak" quality="green" morale="d10" initiative="d8"/>
        <stand id="86" name="Mb Rifleman 5" type="rifleman-ak" quality="green" morale="d10" initiative="d8"/>
        <stand id="87" name="Mb Rifleman 6" type="rifleman-ak" quality="green" morale="d10" initiative="d8"/>
        <stand id="88" name="Mb Rifleman 7" type="rifleman-ak" quality="green" morale="d10" initiative="d8"/>
        <stand id="89" name="Mb Rifleman 8" type="rifleman-ak" quality="green" morale="d10" initiative="d8"/>
        <stand id="90" name="Mb Rifleman 9" type="rifleman-ak" quality="green" morale="d10" initiative="d8"/>
      </unit>
      <unit id="91" name="Knight 3" echelon="team">
        <stand id="92" name="K3 Rifleman" type="rifleman-ak" quality="green" body-armour="4"/>
      </unit>
      <unit id="93" name="Knight 4" echelon="team">
        <stand id="94" name="K4 Rifleman" type="rifleman-ak" quality="green" body-armour="4"/>
      </unit>
    </side>
  </roster>
  <scenario id="pump-house" title="The Road to the Pump House" turns="6" attacker="1" initiative-turns="1">
    <briefing>A village on an irrigated plain. Its pumping station has been seized, and a small armoured column is sent to take it back. The militia have rockets, a gun truck, and one old tank that may or may not start. The place and the action are invented.</briefing>
    <force side="1" edge="west" kill-points="1" capture-points="2">
      <mission>Clear the crossroads and take the pump house. Your vehicles are hard to hurt from the front, so use the infantry to keep rockets away from their flanks.</mission>
      <zone points="0,6000 14000,6000 14000,18000 0,18000"/>
      <call unit="3"/>
      <call unit="9"/>
      <call unit="14" mounted="yes"/>
      <call unit="19"/>
      <call unit="23" mounted="yes"/>
      <call unit="28"/>
      <call unit="30"/>
      <call unit="35"/>
      <call unit="40"/>
      <call unit="42"/>
      <call unit="44"/>
    </force>
    <force side="46" edge="east" kill-points="3" capture-points="5">
      <mission>Hold the pump house. Let the vehicles come in among the houses, and fire at their sides and at any commander who shows his head.</mission>
      <zone points="16000,0 36000,0 36000,24000 16000,24000"/>
      <call unit="47"/>
      <call unit="51"/>
      <call unit="56"/>
      <call unit="61"/>
      <call unit="67"/>
      <call unit="73" arrives="2" needs="4"/>
      <call unit="78" option="sniper"/>
      <call unit="81"/>
      <call unit="91"/>
      <call unit="93"/>
      <place stand="48" x="23000" y="20500" facing="0"/>
      <place stand="74" x="35200" y="12000" facing="2700" arrives="2" needs="4"/>
      <place stand="52" x="26000" y="16500" facing="0"/>
      <place stand="53" x="25100" y="16500" facing="0"/>
      <place stand="54" x="26900" y="16500" facing="0"/>
      <place stand="55" x="25550" y="17400" facing="0"/>
      <place stand="57" x="26200" y="8000" facing="0"/>
      <place stand="58" x="25300" y="8000" facing="0"/>
      <place stand="59" x="27100" y="8000" facing="0"/>
      <place stand="60" x="25750" y="8900" facing="0"/>
      <place stand="62" x="19000" y="8200" facing="0"/>
      <place stand="63" x="18100" y="8200" facing="0"/>
      <place stand="64" x="19900" y="8200" facing="0"/>
      <place stand="65" x="18550" y="9100" facing="0"/>
      <place stand="66" x="19450" y="9100" facing="0"/>
      <place stand="68" x="32400" y="16400" facing="0"/>
      <place stand="69" x="31500" y="16400" facing="0"/>
      <place stand="70" x="33300" y="16400" facing="0"/>
      <place stand="71" x="31950" y="17300" facing="0"/>
      <place stand="72" x="32850" y="17300" facing="0"/>
    </force>
    <objective name="Crossroads" x="22000" y="13000" radius="3000" points="4" holder="46"/>
    <objective name="Pump house" x="32300" y="16800" radius="3000" points="8" holder="46"/>
    <objective name="Race" goal="take" x="15000" y="12000" radius="3000" points="1" turn="2"/>
    <objective name="East" goal="exit" x="0" y="0" radius="0" points="1" for="1" edge="east"/>
    <objective name="North" goal="exit" x="0" y="0" radius="0" points="1" for="1" edge="north"/>
    <objective name="Target" goal="target" x="19000" y="8000" radius="3000" points="0" for="1"/>
    <objective name="Reach" goal="reach" x="0" y="0" radius="0" points="2" for="1" turn="2" share="50"/>
    <objective name="Deny" goal="deny" x="0" y="0" radius="0" points="2" for="46" turn="3"/>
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
