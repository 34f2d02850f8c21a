<?xml version="1.0" encoding="UTF-8"?>
<!-- Troop quality (§5.2) and terrain (chapter 7, §13.5, §14.3) in A Fistful of TOWs 2.

     Costs are per cent: of the distance moved or, for an obstacle, of the movement allowance.
     Where a cost is left out, the terrain is impassable. The first terrain is open ground. -->
<phaseline version="1">
  <tables>
    <green check="6" to-hit="-1" extra-shots="0"/>
    <average check="5" to-hit="0" extra-shots="0"/>
    <veteran check="4" to-hit="1" extra-shots="1"/>
    <elite check="3" to-hit="2" extra-shots="1"/>
    <terrain id="clear" name="Open" layout="area" leg="100" tracked="100" wheeled="100"/>
    <terrain id="light-woods" name="Light woods" layout="area" leg="100" tracked="100" wheeled="100"
             blocks-sight="yes" cover="light" save="5" missile-save="4"/>
    <terrain id="heavy-woods" name="Heavy woods" layout="area" leg="100" tracked="200" wheeled="200"
             blocks-sight="yes" cover="light" save="5" missile-save="4"/>
    <terrain id="town" name="Town" layout="area" leg="100" tracked="200" wheeled="200"
             blocks-sight="yes" cover="heavy" save="4" missile-save="3"/>
    <terrain id="ridge" name="Ridge" layout="obstacle" leg="0" tracked="0" wheeled="0"
             blocks-sight="yes" cover="heavy" save="4" missile-save="4"/>
    <terrain id="stream" name="Stream" layout="obstacle" leg="0" tracked="50" wheeled="50"
             cover="heavy" save="4" missile-save="4"/>
    <terrain id="forest" name="Forest" layout="area" leg="100"
             blocks-sight="yes" cover="light" save="4" missile-save="3"/>
    <terrain id="swamp" name="Swamp" layout="area" leg="100" tracked="400" wheeled="400"
             blocks-sight="yes" cover="light" save="5" missile-save="4"/>
    <terrain id="rough" name="Rough" layout="area" leg="100" tracked="200" wheeled="200"
             cover="light"/>
    <terrain id="road" name="Road" layout="route" leg="50" tracked="50" wheeled="25"/>
    <terrain id="path" name="Path" layout="route" leg="100" tracked="100" wheeled="100"/>
    <terrain id="contour" name="Contour" layout="relief" leg="0" tracked="0" wheeled="0"/>
  </tables>
</phaseline>
