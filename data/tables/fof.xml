<?xml version="1.0" encoding="UTF-8"?>
<!-- The tables of Force on Force. docs/force-on-force.md explains each value. Those that are "ours"
     stand in for rules outside the published pages, and have not been checked against the book.

     The terrain is all ours. Costs are per cent: of the distance moved or, for an obstacle, of the
     move. Where a cost is left out, the terrain is impassable. -->
<phaseline version="1">
  <tables>
    <value name="pass" is="4" origin="ours"/>
    <value name="tactical" is="6" origin="ours"/>
    <value name="rapid" is="12" origin="ours"/>
    <value name="vehicle-tactical" is="10" origin="printed"/>
    <value name="vehicle-rapid" is="20" origin="printed"/>
    <value name="windows" is="4" origin="ours"/>
    <value name="units-to-a-die" is="2" origin="ours"/>
    <value name="most-initiative" is="10" origin="ours"/>
    <value name="holding" is="1" origin="ours"/>
    <value name="outnumbering" is="1" origin="ours"/>
    <value name="test-overwatch" is="1" origin="ours"/>
    <value name="test-rapid" is="-1" origin="printed"/>
    <value name="test-buttoned" is="-1" origin="printed"/>
    <value name="optimum" is="1" origin="ours"/>
    <value name="target-rapid" is="1" origin="ours"/>
    <value name="exposed" is="1" origin="ours"/>
    <value name="exposed-gap" is="2" origin="ours"/>
    <value name="abundant" is="1" origin="ours"/>
    <value name="most-firepower" is="10" origin="ours"/>
    <value name="poor" is="-1" origin="ours"/>
    <value name="later-shot" is="-1" origin="printed"/>
    <value name="burden" is="-1" origin="ours"/>
    <value name="at-assault" is="-1" origin="ours"/>
    <value name="gunner" is="0" origin="ours"/>
    <value name="cover" is="1" origin="ours"/>
    <value name="solid" is="1" origin="ours"/>
    <value name="improved" is="2" origin="ours"/>
    <value name="fortified" is="3" origin="ours"/>
    <value name="smoke" is="1" origin="ours"/>
    <value name="dead" is="1" origin="ours"/>
    <value name="serious" is="3" origin="ours"/>
    <value name="light" is="5" origin="ours"/>
    <value name="medic-dead" is="1" origin="ours"/>
    <value name="medic-serious" is="2" origin="ours"/>
    <value name="medic-light" is="4" origin="ours"/>
    <value name="suppression" is="-2" origin="ours"/>
    <value name="to-suppress" is="2" origin="ours"/>
    <value name="to-suppress-high" is="3" origin="ours"/>
    <value name="hopped-up" is="5" origin="printed"/>
    <value name="hopped-assault" is="1" origin="ours"/>
    <value name="sniper" is="2" origin="ours"/>
    <value name="sniped" is="-1" origin="ours"/>
    <value name="mortar-dice" is="6" origin="printed"/>
    <value name="mortar-radius" is="3" origin="ours"/>
    <value name="armour-rapid" is="1" origin="printed"/>
    <value name="obscured" is="1" origin="printed"/>
    <value name="hull-down" is="1" origin="printed"/>
    <value name="armour-smoke" is="1" origin="printed"/>
    <value name="reactive" is="1" origin="printed"/>
    <value name="most-from-inside" is="5" origin="printed"/>
    <value name="from-open" is="-1" origin="printed"/>
    <value name="from-on-top" is="-2" origin="printed"/>
    <value name="hatch-cover" is="3" origin="printed"/>
    <value name="open-cover" is="2" origin="printed"/>
    <value name="riding-cover" is="1" origin="printed"/>
    <value name="commander-cover" is="3" origin="ours"/>
    <value name="commander-hit" is="1" origin="printed"/>
    <value name="further-hit" is="1" origin="ours"/>
    <value name="heavy-hitter" is="1" origin="printed"/>
    <value name="class-step" is="2" origin="ours"/>
    <value name="halved" is="4" origin="ours"/>
    <value name="slowed" is="6" origin="ours"/>
    <value name="gun-out" is="7" origin="ours"/>
    <value name="immobile" is="8" origin="ours"/>
    <value name="wrecked" is="9" origin="ours"/>
    <terrain id="clear" name="Open" layout="area" leg="100" tracked="100" wheeled="100"/>
    <terrain id="light-woods" name="Light woods" layout="area" leg="100" tracked="100" wheeled="100" height="1" cover="light"/>
    <terrain id="heavy-woods" name="Heavy woods" layout="area" leg="100" tracked="200" wheeled="200" height="1" cover="light"/>
    <terrain id="town" name="Town" layout="area" leg="100" tracked="200" wheeled="200" height="1" cover="heavy"/>
    <terrain id="ridge" name="Ridge" layout="obstacle" leg="0" tracked="0" wheeled="0" height="1" cover="heavy"/>
    <terrain id="stream" name="Stream" layout="obstacle" leg="0" tracked="50" wheeled="50" cover="heavy"/>
    <terrain id="forest" name="Forest" layout="area" leg="100" height="1" cover="light"/>
    <terrain id="swamp" name="Swamp" layout="area" leg="100" tracked="400" cover="light"/>
    <terrain id="rough" name="Rough" layout="area" leg="100" tracked="100" wheeled="200" cover="light"/>
    <terrain id="sand" name="Sand" layout="area" leg="100" tracked="100" wheeled="200"/>
    <terrain id="ford" name="Fordable river" layout="area" leg="100" tracked="200" wheeled="200" water="yes" cover="light"/>
    <terrain id="river" name="River" layout="area" water="yes" cover="light"/>
    <terrain id="cliff" name="Cliff" layout="obstacle"/>
    <terrain id="trench" name="Trench" layout="obstacle" leg="0" tracked="0" dug="yes" cover="heavy"/>
    <terrain id="hasty-works" name="Improved cover" layout="area" leg="100" tracked="100" wheeled="100" works="1"/>
    <terrain id="deliberate-works" name="Fortified cover" layout="area" leg="100" tracked="100" wheeled="100" works="2"/>
    <terrain id="building" name="Building" layout="area" leg="100" height="1" cover="heavy"/>
    <terrain id="wall" name="Wall" layout="obstacle" leg="0" tracked="25" cover="heavy"/>
    <terrain id="road" name="Road" layout="route" leg="100" tracked="100" wheeled="100"/>
    <terrain id="path" name="Path" layout="route" leg="100" tracked="100" wheeled="200"/>
    <terrain id="contour" name="Contour" layout="relief" leg="0" tracked="0" wheeled="0" height="2"/>
  </tables>
</phaseline>
