<?xml version="1.0" encoding="UTF-8"?>
<!-- The tables of A Fistful of TOWs 2: troop quality (§5.2, §6.4), spotting (§10.4), artillery
     (§15.3) and terrain (chapter 7, §13.5, §14.3).

     Lengths are thousandths of an inch. Costs are per cent: of the distance moved or, for an
     obstacle, of the movement allowance. Where a cost is left out, the terrain is impassable.
     Heights are levels. The first terrain is open ground. -->
<phaseline version="1">
  <tables>
    <green check="6" to-hit="-1" extra-shots="0" cohesion="4000">
      <personnel>
        <sees-vehicles moving-in-cover="20000" still-in-cover="10000" still-in-open="40000"/>
        <sees-personnel moving-in-cover="10000" still-in-cover="1000" still-in-open="20000"/>
      </personnel>
      <vehicle>
        <sees-vehicles moving-in-cover="10000" still-in-cover="5000" still-in-open="40000"/>
        <sees-personnel moving-in-cover="5000" still-in-cover="1000" still-in-open="10000"/>
      </vehicle>
      <recon-personnel>
        <sees-vehicles moving-in-cover="30000" still-in-cover="15000" still-in-open="40000"/>
        <sees-personnel moving-in-cover="15000" still-in-cover="1000" still-in-open="30000"/>
      </recon-personnel>
      <recon-vehicle>
        <sees-vehicles moving-in-cover="20000" still-in-cover="10000" still-in-open="40000"/>
        <sees-personnel moving-in-cover="10000" still-in-cover="1000" still-in-open="20000"/>
      </recon-vehicle>
    </green>
    <average check="5" to-hit="0" extra-shots="0" cohesion="4000">
      <personnel>
        <sees-vehicles moving-in-cover="30000" still-in-cover="15000" still-in-open="45000"/>
        <sees-personnel moving-in-cover="15000" still-in-cover="1000" still-in-open="30000"/>
      </personnel>
      <vehicle>
        <sees-vehicles moving-in-cover="20000" still-in-cover="10000" still-in-open="45000"/>
        <sees-personnel moving-in-cover="10000" still-in-cover="1000" still-in-open="20000"/>
      </vehicle>
      <recon-personnel>
        <sees-vehicles moving-in-cover="40000" still-in-cover="20000" still-in-open="45000"/>
        <sees-personnel moving-in-cover="20000" still-in-cover="1000" still-in-open="40000"/>
      </recon-personnel>
      <recon-vehicle>
        <sees-vehicles moving-in-cover="30000" still-in-cover="15000" still-in-open="45000"/>
        <sees-personnel moving-in-cover="15000" still-in-cover="1000" still-in-open="30000"/>
      </recon-vehicle>
    </average>
    <veteran check="4" to-hit="1" extra-shots="1" cohesion="6000">
      <personnel>
        <sees-vehicles moving-in-cover="40000" still-in-cover="20000" still-in-open="50000"/>
        <sees-personnel moving-in-cover="20000" still-in-cover="1000" still-in-open="40000"/>
      </personnel>
      <vehicle>
        <sees-vehicles moving-in-cover="30000" still-in-cover="15000" still-in-open="50000"/>
        <sees-personnel moving-in-cover="15000" still-in-cover="1000" still-in-open="30000"/>
      </vehicle>
      <recon-personnel>
        <sees-vehicles moving-in-cover="50000" still-in-cover="25000" still-in-open="50000"/>
        <sees-personnel moving-in-cover="25000" still-in-cover="1000" still-in-open="50000"/>
      </recon-personnel>
      <recon-vehicle>
        <sees-vehicles moving-in-cover="40000" still-in-cover="20000" still-in-open="50000"/>
        <sees-personnel moving-in-cover="20000" still-in-cover="1000" still-in-open="40000"/>
      </recon-vehicle>
    </veteran>
    <elite check="3" to-hit="2" extra-shots="1" cohesion="8000">
      <personnel>
        <sees-vehicles moving-in-cover="40000" still-in-cover="20000" still-in-open="50000"/>
        <sees-personnel moving-in-cover="20000" still-in-cover="1000" still-in-open="40000"/>
      </personnel>
      <vehicle>
        <sees-vehicles moving-in-cover="30000" still-in-cover="15000" still-in-open="50000"/>
        <sees-personnel moving-in-cover="15000" still-in-cover="1000" still-in-open="30000"/>
      </vehicle>
      <recon-personnel>
        <sees-vehicles moving-in-cover="50000" still-in-cover="25000" still-in-open="50000"/>
        <sees-personnel moving-in-cover="25000" still-in-cover="1000" still-in-open="50000"/>
      </recon-personnel>
      <recon-vehicle>
        <sees-vehicles moving-in-cover="40000" still-in-cover="20000" still-in-open="50000"/>
        <sees-personnel moving-in-cover="20000" still-in-cover="1000" still-in-open="40000"/>
      </recon-vehicle>
    </elite>
    <barrage factors="1" armour-by-light="6" armour="6" soft-in-open="5" soft-in-cover="6"/>
    <barrage factors="3" armour-by-light="6" armour="5" soft-in-open="4" soft-in-cover="5"/>
    <barrage factors="5" armour-by-light="5" armour="4" soft-in-open="3" soft-in-cover="4"/>
    <barrage factors="7" armour-by-light="5" armour="3" soft-in-open="2" soft-in-cover="3"/>
    <barrage factors="9" armour-by-light="4" armour="2" soft-in-open="2" soft-in-cover="2"/>
    <!-- The artillery variant. docs/rules.md, §V10, names the rows and columns. A * marks a figure that is ours. -->
    <chart name="calls">
      <row>-/2* | -/3* | 0/4 | 1/5* | 2/6*</row>
      <row>-/2* | -/3* | 1/5* | no* | no*</row>
      <row>-/3* | -/4* | 2/6* | no* | no*</row>
      <row>-/4* | -/5* | 3/7* | no* | no*</row>
    </chart>
    <chart name="modifiers">
      <row>-1</row>
      <row>0*</row>
      <row>+1</row>
      <row>+1</row>
      <row>+1</row>
      <row>-1</row>
      <row>-2</row>
    </chart>
    <chart name="radius">
      <row>1</row>
      <row>1.5</row>
      <row>2</row>
    </chart>
    <chart name="index">
      <row>1 | 3 | 6 | 8 | 14</row>
      <row>2 | 4 | 9 | 14 | 18</row>
      <row>3 | 7 | 11 | 14 | 20</row>
      <row>4 | 10 | 14 | 15 | 21</row>
      <row>5 | 12 | 14 | 19 | 23</row>
      <row>8 | 13 | 16 | 20 | 25</row>
      <row>10 | 14 | 17 | 22 | 26</row>
      <row>12 | 15 | 22 | 23 | 27</row>
      <row>14 | 18 | 23 | 26 | 28</row>
      <row>14 | 20 | 24 | 27 | 28</row>
    </chart>
    <chart name="effects">
      <row>N 6+ Q | -- 5+ N | -- 6+ N</row>
      <row>N 5+ Q | -- 4+ N | -- 5+ N</row>
      <row>N 5+ Q | -- 3+ N | -- 5+ N</row>
      <row>N 4+ Q | -- 2+ N | -- 4+ N</row>
      <row>N 4+ Q | N 6+ Q | -- 4+ N</row>
      <row>N 4+ Q | N 6+ Q | -- 3+ N</row>
      <row>N 3+ Q | N 6+ Q | -- 4+ N</row>
      <row>N 3+ Q | N 6+ Q | -- 3+ N</row>
      <row>N 3+ Q | N 6+ Q | -- 2+ N</row>
      <row>N 2+ Q | N 6+ Q | -- 3+ N</row>
      <row>N 2+ Q | N 5+ Q | N 6+ Q</row>
      <row>Q 6+ D | N 6+ Q | -- 2+ N</row>
      <row>Q 6+ D | N 5+ Q | -- 2+ N</row>
      <row>Q 6+ D | N 5+ Q | N 6+ Q</row>
      <row>Q 6+ D | N 4+ Q | N 6+ Q</row>
      <row>Q 6+ D | N 4+ Q | N 5+ Q</row>
      <row>Q 6+ D | N 3+ Q | N 5+ Q</row>
      <row>Q 5+ D | N 4+ Q | N 6+ Q</row>
      <row>Q 5+ D | N 4+ Q | N 5+ Q</row>
      <row>Q 5+ D | N 3+ Q | N 5+ Q</row>
      <row>Q 5+ D | N 2+ Q | N 5+ Q</row>
      <row>Q 5+ D | N 2+ Q | N 4+ Q</row>
      <row>Q 5+ D | Q 6+ D | N 4+ Q</row>
      <row>Q 5+ D | Q 6+ D | N 3+ Q</row>
      <row>Q 4+ D | Q 6+ D | N 4+ Q</row>
      <row>Q 4+ D | Q 6+ D | N 3+ Q</row>
      <row>Q 4+ D | Q 6+ D | N 2+ Q</row>
      <row>Q 3+ D | Q 5+ D | Q 6+ D</row>
    </chart>
    <chart name="rockets">
      <row>24*</row>
      <row>12*</row>
      <row>2*</row>
    </chart>
    <terrain id="clear" name="Open" layout="area" leg="100" tracked="100" wheeled="100" towed="100"/>
    <terrain id="light-woods" name="Light woods" layout="area" leg="100" tracked="100" wheeled="100" towed="100"
             height="1" cover="light" save="5" missile-save="4"/>
    <terrain id="heavy-woods" name="Heavy woods" layout="area" leg="100" tracked="200" wheeled="200" towed="200"
             height="1" cover="light" save="5" missile-save="4"/>
    <terrain id="town" name="Town" layout="area" leg="100" tracked="200" wheeled="200" towed="200"
             height="1" cover="heavy" save="4" missile-save="3"/>
    <terrain id="ridge" name="Ridge" layout="obstacle" leg="0" tracked="0" wheeled="0" towed="0"
             height="1" cover="heavy" save="4" missile-save="4"/>
    <terrain id="stream" name="Stream" layout="obstacle" leg="0" tracked="50" wheeled="50" towed="50"
             cover="heavy" save="4" missile-save="4"/>
    <terrain id="forest" name="Forest" layout="area" leg="100"
             height="1" cover="light" save="4" missile-save="3"/>
    <terrain id="swamp" name="Swamp" layout="area" leg="100" tracked="400" wheeled="400" towed="400" bogs="yes"
             height="1" cover="light" save="5" missile-save="4"/>
    <terrain id="rough" name="Rough" layout="area" leg="100" tracked="200" wheeled="200" towed="200"
             cover="light"/>
    <terrain id="sand" name="Sand" layout="area" leg="100" tracked="100" wheeled="200" towed="200"/>
    <terrain id="ford" name="Fordable river" layout="area" leg="200" tracked="200" wheeled="200" towed="200"
             water="yes" cover="heavy" save="4" missile-save="4"/>
    <terrain id="river" name="River" layout="area" swimming="400"
             water="yes" cover="heavy" save="4" missile-save="4"/>
    <terrain id="cliff" name="Cliff" layout="obstacle" climbable="yes"/>
    <terrain id="trench" name="Trench" layout="obstacle" leg="0" tracked="0" wheeled="0" towed="0"
             dug="yes" cover="heavy" save="4" missile-save="4"/>
    <terrain id="hasty-works" name="Hasty entrenchment" layout="area" leg="100" tracked="100" wheeled="100" towed="100"
             works="1"/>
    <terrain id="deliberate-works" name="Deliberate entrenchment" layout="area" leg="100" tracked="100" wheeled="100" towed="100"
             works="2"/>
    <terrain id="building" name="Building" layout="area" leg="100"
             height="1" cover="heavy" save="4" missile-save="3"/>
    <terrain id="wall" name="Wall" layout="obstacle" leg="0" tracked="25"
             cover="light" save="5" missile-save="5"/>
    <terrain id="road" name="Road" layout="route" leg="50" tracked="50" wheeled="25" towed="50"/>
    <terrain id="path" name="Path" layout="route" leg="100" tracked="100" wheeled="100" towed="100"/>
    <terrain id="contour" name="Contour" layout="relief" height="2" leg="0" tracked="0" wheeled="0" towed="0"/>
  </tables>
</phaseline>
