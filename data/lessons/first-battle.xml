<?xml version="1.0" encoding="UTF-8"?>
<!-- The guided first battle. The wood hides the infantry until the tanks have moved. -->
<phaseline version="1">
  <campaign title="Your First Battle" rules="fft2" year="1985">
    <summary>One small fight, with a guide, to show how a turn goes.</summary>
  </campaign>
  <roster>
    <side id="1" name="Blue Force" colour="blue" blooded="yes">
      <unit id="3" name="Alpha Company" echelon="company">
        <stand id="4" name="A/1" type="m1a1" quality="veteran"/>
        <stand id="5" name="A/2" type="m1a1" quality="veteran"/>
        <stand id="6" name="A/3" type="m1a1" quality="veteran"/>
      </unit>
    </side>
    <side id="2" name="Red Force" colour="red" blooded="yes">
      <unit id="7" name="Picket" echelon="company">
        <stand id="8" name="P/1" type="soviet-infantry" quality="average"/>
        <stand id="9" name="P/2" type="soviet-infantry" quality="average"/>
      </unit>
      <unit id="10" name="Tank Company" echelon="company">
        <stand id="11" name="T/1" type="t-55" quality="average"/>
        <stand id="12" name="T/2" type="t-55" quality="average"/>
      </unit>
    </side>
  </roster>
  <scenario id="first-battle" title="The Road to Birkhof" turns="5" attacker="1">
    <briefing>A tank company is sent to clear the road as far as Birkhof farm. Something was seen moving beyond the wood at dawn.</briefing>
    <force side="1" edge="west" kill-points="2">
      <mission>Find the enemy, drive them off, and take the farm.</mission>
      <place stand="4" x="4000" y="13500" facing="900"/>
      <place stand="5" x="4000" y="15500" facing="900"/>
      <place stand="6" x="2000" y="14500" facing="900"/>
    </force>
    <force side="2" edge="east" kill-points="2">
      <mission>Hold the farm.</mission>
      <place stand="8" x="18500" y="7500" facing="2700"/>
      <place stand="9" x="20000" y="6000" facing="2700"/>
      <place stand="11" x="33500" y="4000" facing="2700"/>
      <place stand="12" x="34000" y="6500" facing="2700"/>
    </force>
    <objective name="Birkhof" x="29000" y="9000" radius="3500" points="6" holder="2"/>
    <map width="36000" height="24000">
      <feature terrain="light-woods" points="13500,8600 13350,10400 11770,11600 10440,12830 8590,13020 7200,11710 5590,10310 5640,8600 6040,6690 6790,5590 8680,4610 10400,4140 12130,5310 12780,6940"/>
      <feature terrain="heavy-woods" points="30870,20000 29720,21040 28880,22150 27050,22690 25090,22350 22990,21950 21980,21220 21780,20000 21580,18970 23360,17960 25010,17240 27080,17530 28560,18140 30220,18820"/>
      <feature terrain="town" points="27000,4500 30500,4000 31300,10500 27600,11000"/>
      <feature terrain="road" points="0,14500 6000,14800 12000,15000 18000,14000 24000,11200 29000,8800 36000,9500"/>
      <label text="Birkhof" kind="place" x="30000" y="13500"/>
    </map>
  </scenario>
</phaseline>
