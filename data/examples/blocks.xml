<?xml version="1.0" encoding="UTF-8"?>
<!-- The scenario of Force on Force, by Ambush Alley Games. The forces, points and options are its
     own. The words and the map are ours. -->
<phaseline version="1">
  <campaign title="A Few Blocks of Hell" rules="fof" year="2004">
    <summary>Force on Force. Fallujah, November 2004: two US Army squads have six turns to cross a few city blocks, against thirty-five defenders.</summary>
    <policy by-unit="yes" experience="yes" for-fighting="2" for-kill="1" for-check="1" most-gain="4" to-average="6" to-veteran="12" to-elite="21" rout="4" rally="3" recovery="5" healing="3" release="6" refund="50"/>
  </campaign>
  <roster>
    <side id="1" name="US Army" colour="blue">
      <formation id="2" name="Squad 1" echelon="squad"/>
      <formation id="3" name="Squad 2" echelon="squad"/>
      <unit id="4" name="Squad Leader 1" echelon="team" formation="2">
        <stand id="5" name="S1 Leader" type="squad-leader" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="6" name="Fire Team 1a" echelon="team" formation="2">
        <stand id="7" name="1a Leader" type="leader-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="8" name="1a Grenadier" type="grenadier-m203" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="9" name="1a Gunner" type="gunner-m249" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="10" name="1a Rifleman" type="rifleman-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="11" name="Fire Team 1b" echelon="team" formation="2">
        <stand id="12" name="1b Leader" type="leader-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="13" name="1b Grenadier" type="grenadier-m203" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="14" name="1b Gunner" type="gunner-m249" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="15" name="1b Rifleman" type="rifleman-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="16" name="Squad Leader 2" echelon="team" formation="3">
        <stand id="17" name="S2 Leader" type="squad-leader" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="18" name="Fire Team 2a" echelon="team" formation="3">
        <stand id="19" name="2a Leader" type="leader-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="20" name="2a Grenadier" type="grenadier-m203" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="21" name="2a Gunner" type="gunner-m249" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="22" name="2a Rifleman" type="rifleman-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="23" name="Fire Team 2b" echelon="team" formation="3">
        <stand id="24" name="2b Leader" type="leader-m4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="25" name="2b Grenadier" type="grenadier-m203" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="26" name="2b Gunner" type="gunner-m249" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
        <stand id="27" name="2b AT-4" type="rifleman-at4" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
      <unit id="28" name="Observer" echelon="team">
        <stand id="29" name="FO Observer" type="observer" quality="average" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes"/>
      </unit>
    </side>
    <side id="30" name="Insurgents" colour="red">
      <formation id="31" name="Street Fighter Cells" echelon="squad"/>
      <formation id="32" name="Local Groups" echelon="squad"/>
      <unit id="33" name="Cell 1" echelon="team" formation="31">
        <stand id="34" name="C1 Leader" type="leader-ak" quality="average" morale="d10" stimulants="yes"/>
        <stand id="35" name="C1 RPG" type="gunner-rpg" quality="average" morale="d10" stimulants="yes"/>
        <stand id="36" name="C1 Rifleman 1" type="rifleman-ak" quality="average" morale="d10" stimulants="yes"/>
        <stand id="37" name="C1 Rifleman 2" type="rifleman-ak" quality="average" morale="d10" stimulants="yes"/>
        <stand id="38" name="C1 Rifleman 3" type="rifleman-ak" quality="average" morale="d10" stimulants="yes"/>
      </unit>
      <unit id="39" name="Cell 2" echelon="team" formation="31">
        <stand id="40" name="C2 Leader" type="leader-ak" quality="average" morale="d10" stimulants="yes"/>
        <stand id="41" name="C2 RPG" type="gunner-rpg" quality="average" morale="d10" stimulants="yes"/>
        <stand id="42" name="C2 PK" type="gunner-pk" quality="average" morale="d10" stimulants="yes"/>
        <stand id="43" name="C2 Rifleman 1" type="rifleman-ak" quality="average" morale="d10" stimulants="yes"/>
        <stand id="44" name="C2 Rifleman 2" type="rifleman-ak" quality="average" morale="d10" stimulants="yes"/>
      </unit>
      <unit id="45" name="Group 1" echelon="team" formation="32">
        <stand id="46" name="G1 Leader" type="leader-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="47" name="G1 RPG" type="gunner-rpg" quality="green" morale="d12" stimulants="yes"/>
        <stand id="48" name="G1 Rifleman 1" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="49" name="G1 Rifleman 2" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="50" name="G1 Rifleman 3" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
      </unit>
      <unit id="51" name="Group 2" echelon="team" formation="32">
        <stand id="52" name="G2 Leader" type="leader-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="53" name="G2 RPG" type="gunner-rpg" quality="green" morale="d12" stimulants="yes"/>
        <stand id="54" name="G2 Rifleman 1" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="55" name="G2 Rifleman 2" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="56" name="G2 Rifleman 3" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
      </unit>
      <unit id="57" name="Group 3" echelon="team" formation="32">
        <stand id="58" name="G3 Leader" type="leader-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="59" name="G3 PK" type="gunner-pk" quality="green" morale="d12" stimulants="yes"/>
        <stand id="60" name="G3 Rifleman 1" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="61" name="G3 Rifleman 2" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="62" name="G3 Rifleman 3" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
      </unit>
      <unit id="63" name="Group 4" echelon="team" formation="32">
        <stand id="64" name="G4 Leader" type="leader-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="65" name="G4 RPG" type="gunner-rpg" quality="green" morale="d12" stimulants="yes"/>
        <stand id="66" name="G4 Rifleman 1" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="67" name="G4 Rifleman 2" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="68" name="G4 Rifleman 3" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
      </unit>
      <unit id="69" name="Group 5" echelon="team" formation="32">
        <stand id="70" name="G5 Leader" type="leader-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="71" name="G5 RPG" type="gunner-rpg" quality="green" morale="d12" stimulants="yes"/>
        <stand id="72" name="G5 Rifleman 1" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="73" name="G5 Rifleman 2" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
        <stand id="74" name="G5 Rifleman 3" type="rifleman-ak" quality="green" morale="d12" stimulants="yes"/>
      </unit>
      <unit id="75" name="Sniper Team" echelon="team">
        <stand id="76" name="Sn Sniper" type="sniper" quality="average" morale="d12" stimulants="yes"/>
        <stand id="77" name="Sn Rifleman" type="rifleman-ak" quality="average" morale="d12" stimulants="yes"/>
      </unit>
    </side>
  </roster>
  <scenario id="blocks" title="A Few Blocks of Hell" turns="6" attacker="1" initiative-turns="2">
    <briefing>Fallujah, Iraq, November 2004. The second battle for the city was mostly a Marine operation, but Army units fought in it too. The 2nd Battalion, 2nd Infantry came in from the north behind artillery and armour, and its riflemen then went forward on foot. The defenders were Iraqis and fighters from abroad, and all count as regular troops here. Many people died on both sides, and so did civilians who had stayed. The street plan is invented.</briefing>
    <force side="1" edge="north" kill-points="1" capture-points="3">
      <mission>Enter from the north, and get one squad into each target building before the sixth turn is over; the fourth is better. Deal with any enemy on the way, but keep each squad at half strength or more.</mission>
      <zone points="0,0 24000,0 24000,2200 0,2200"/>
      <call unit="4"/>
      <call unit="6"/>
      <call unit="11"/>
      <call unit="16"/>
      <call unit="18"/>
      <call unit="23"/>
      <call unit="28" option="observer"/>
    </force>
    <force side="30" edge="south" kill-points="2" capture-points="5">
      <mission>Keep the Americans out of the target buildings for as long as you can. Every casualty counts, and a prisoner counts for more.</mission>
      <zone points="0,9000 24000,9000 24000,24000 0,24000"/>
      <call unit="33"/>
      <call unit="39"/>
      <call unit="45"/>
      <call unit="51"/>
      <call unit="57"/>
      <call unit="63"/>
      <call unit="69"/>
      <call unit="75" option="sniper"/>
      <place stand="34" x="3500" y="20200" facing="0"/>
      <place stand="35" x="2600" y="20200" facing="0"/>
      <place stand="36" x="4400" y="20200" facing="0"/>
      <place stand="37" x="3050" y="21100" facing="0"/>
      <place stand="38" x="3950" y="21100" facing="0"/>
      <place stand="40" x="20500" y="20200" facing="0"/>
      <place stand="41" x="19600" y="20200" facing="0"/>
      <place stand="42" x="21400" y="20200" facing="0"/>
      <place stand="43" x="20050" y="21100" facing="0"/>
      <place stand="44" x="20950" y="21100" facing="0"/>
      <place stand="46" x="2800" y="11200" facing="0"/>
      <place stand="47" x="1900" y="11200" facing="0"/>
      <place stand="48" x="3700" y="11200" facing="0"/>
      <place stand="49" x="2350" y="12100" facing="0"/>
      <place stand="50" x="3250" y="12100" facing="0"/>
      <place stand="52" x="8200" y="12800" facing="0"/>
      <place stand="53" x="7300" y="12800" facing="0"/>
      <place stand="54" x="9100" y="12800" facing="0"/>
      <place stand="55" x="7750" y="13700" facing="0"/>
      <place stand="56" x="8650" y="13700" facing="0"/>
      <place stand="58" x="15800" y="11100" facing="0"/>
      <place stand="59" x="14900" y="11100" facing="0"/>
      <place stand="60" x="16700" y="11100" facing="0"/>
      <place stand="61" x="15350" y="12000" facing="0"/>
      <place stand="62" x="16250" y="12000" facing="0"/>
      <place stand="64" x="21200" y="12300" facing="0"/>
      <place stand="65" x="20300" y="12300" facing="0"/>
      <place stand="66" x="22100" y="12300" facing="0"/>
      <place stand="67" x="20750" y="13200" facing="0"/>
      <place stand="68" x="21650" y="13200" facing="0"/>
      <place stand="70" x="15150" y="19800" facing="0"/>
      <place stand="71" x="14250" y="19800" facing="0"/>
      <place stand="72" x="16050" y="19800" facing="0"/>
      <place stand="73" x="14700" y="20700" facing="0"/>
      <place stand="74" x="15600" y="20700" facing="0"/>
      <place stand="76" x="9300" y="20000" facing="0"/>
      <place stand="77" x="8400" y="20000" facing="0"/>
    </force>
    <objective name="West Target" goal="target" x="3500" y="20550" radius="2700" points="0" for="1"/>
    <objective name="East Target" goal="target" x="20500" y="20550" radius="2700" points="0" for="1"/>
    <objective name="On the line by turn 4" goal="reach" x="12000" y="12000" radius="0" points="5" for="1" turn="4" share="50"/>
    <objective name="On the line by turn 6" goal="reach" x="12000" y="12000" radius="0" points="3" for="1" turn="6" share="50"/>
    <objective name="Held up to turn 4" goal="deny" x="12000" y="12000" radius="0" points="3" for="30" turn="4"/>
    <objective name="Held up to turn 6" goal="deny" x="12000" y="12000" radius="0" points="5" for="30" turn="6"/>
    <map width="24000" height="24000">
      <feature terrain="road" points="12000,0 12000,24000"/>
      <feature terrain="road" points="0,8100 24000,8100"/>
      <feature terrain="road" points="0,16600 24000,16600"/>
      <feature terrain="building" points="800,2600 4600,2600 4600,6600 800,6600"/>
      <feature terrain="building" points="5800,2600 10400,2600 10400,6600 7600,6600 7600,5000 5800,5000"/>
      <feature terrain="building" points="13600,2600 17600,2600 17600,6600 13600,6600"/>
      <feature terrain="rough" points="18600,2900 21000,2300 23200,3200 23000,6200 20600,6700 18500,5900"/>
      <feature terrain="wall" points="18600,6800 21400,6800"/>
      <feature terrain="building" points="800,9600 4800,9600 4800,13800 800,13800"/>
      <feature terrain="wall" points="800,15100 4800,15100"/>
      <feature terrain="wall" points="6000,11000 6000,9600 10400,9600 10400,11000"/>
      <feature terrain="building" points="6000,11400 10400,11400 10400,15100 6000,15100"/>
      <feature terrain="building" points="13600,9600 18000,9600 18000,13400 13600,13400"/>
      <feature terrain="light-woods" points="13800,13900 16000,13700 18000,14000 17900,15200 15800,15300 13700,15100"/>
      <feature terrain="building" points="19200,10400 23200,10400 23200,15100 19200,15100"/>
      <feature terrain="building" points="800,18100 6200,18100 6200,23000 800,23000"/>
      <feature terrain="building" points="7300,18600 10400,18600 10400,22000 7300,22000"/>
      <feature terrain="building" points="13600,18600 16700,18600 16700,22000 13600,22000"/>
      <feature terrain="building" points="17800,18100 23200,18100 23200,23000 17800,23000"/>
    </map>
  </scenario>
</phaseline>
