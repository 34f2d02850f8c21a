<?xml version="1.0" encoding="UTF-8"?>
<!-- One battle under the artillery variant. Its places, units and events are invented. -->
<phaseline version="1">
  <campaign title="The Gunners’ Battle" rules="fft2" year="1986">
    <summary>May 1986, in a war that never came. A British battlegroup, with its brigade’s guns behind it, meets a Soviet tank regiment and two artillery groups. This single battle shows the artillery variant: calls for fire, two doctrines and counter-battery work.</summary>
  </campaign>
  <roster>
    <side id="1" name="Lion Brigade" colour="blue">
      <formation id="3" name="Lion Battlegroup" echelon="battalion"/>
      <unit id="11" name="A Squadron" echelon="company" formation="3">
        <stand id="12" name="A/1" type="chieftain" quality="veteran"/>
        <stand id="13" name="A/2" type="chieftain" quality="veteran"/>
        <stand id="14" name="A/3" type="chieftain" quality="veteran"/>
        <stand id="15" name="A/4" type="chieftain" quality="veteran"/>
      </unit>
      <unit id="16" name="B Company" echelon="company" formation="3">
        <stand id="17" name="B/1" type="fv432" quality="average"/>
        <stand id="18" name="B/2" type="fv432" quality="average"/>
        <stand id="19" name="B/3" type="fv432" quality="average"/>
        <stand id="20" name="B/4" type="british-infantry-milan" quality="average"/>
        <stand id="21" name="B/5" type="british-infantry-milan" quality="average"/>
        <stand id="22" name="B/6" type="british-infantry-milan" quality="average"/>
      </unit>
      <unit id="23" name="C Company" echelon="company" formation="3">
        <stand id="24" name="C/1" type="fv432" quality="average"/>
        <stand id="25" name="C/2" type="fv432" quality="average"/>
        <stand id="26" name="C/3" type="fv432" quality="average"/>
        <stand id="27" name="C/4" type="british-infantry-milan" quality="average"/>
        <stand id="28" name="C/5" type="british-infantry-milan" quality="average"/>
        <stand id="29" name="C/6" type="british-infantry-milan" quality="average"/>
      </unit>
      <unit id="30" name="Mortar Platoon" echelon="platoon" formation="3">
        <stand id="31" name="M/1" type="sp-81-mortar" quality="average" organic="yes"/>
        <stand id="32" name="M/2" type="sp-81-mortar" quality="average" organic="yes"/>
      </unit>
      <unit id="33" name="Recce Troop" echelon="platoon" formation="3">
        <stand id="34" name="R/1" type="scimitar" quality="veteran" recon="yes"/>
        <stand id="35" name="R/2" type="scimitar" quality="veteran" recon="yes"/>
      </unit>
      <unit id="36" name="Field Regiment" echelon="battalion">
        <stand id="37" name="F/1" type="sp-155" quality="average"/>
        <stand id="38" name="F/2" type="sp-155" quality="average"/>
        <stand id="39" name="F/3" type="sp-155" quality="average"/>
        <stand id="40" name="F/4" type="sp-155" quality="average"/>
        <stand id="41" name="F/5" type="sp-155" quality="average"/>
        <stand id="42" name="F/6" type="sp-155" quality="average"/>
      </unit>
      <unit id="43" name="FH-70 Regiment" echelon="battalion">
        <stand id="44" name="H/1" type="towed-155" quality="average"/>
        <stand id="45" name="H/2" type="towed-155" quality="average"/>
        <stand id="46" name="H/3" type="towed-155" quality="average"/>
        <stand id="47" name="H/4" type="towed-155" quality="average"/>
      </unit>
      <unit id="48" name="Next Brigade’s Abbots" echelon="battalion">
        <stand id="49" name="N/1" type="sp-105" quality="average"/>
        <stand id="50" name="N/2" type="sp-105" quality="average"/>
        <stand id="51" name="N/3" type="sp-105" quality="average"/>
        <stand id="52" name="N/4" type="sp-105" quality="average"/>
        <stand id="53" name="N/5" type="sp-105" quality="average"/>
        <stand id="54" name="N/6" type="sp-105" quality="average"/>
      </unit>
      <unit id="55" name="Corps Heavy Regiment" echelon="battalion">
        <stand id="56" name="K/1" type="sp-203" quality="average"/>
        <stand id="57" name="K/2" type="sp-203" quality="average"/>
        <stand id="58" name="K/3" type="sp-203" quality="average"/>
      </unit>
      <unit id="59" name="Depth Fire Regiment" echelon="battalion">
        <stand id="60" name="D/1" type="sp-203" quality="average"/>
        <stand id="61" name="D/2" type="sp-203" quality="average"/>
        <stand id="62" name="D/3" type="sp-203" quality="average"/>
      </unit>
    </side>
    <side id="2" name="Guards Tank Regiment" colour="red">
      <formation id="4" name="Tank Regiment" echelon="regiment"/>
      <unit id="63" name="1st Tank Battalion" echelon="battalion" formation="4">
        <stand id="64" name="T1/1" type="t-64b" quality="average"/>
        <stand id="65" name="T1/2" type="t-64b" quality="average"/>
        <stand id="66" name="T1/3" type="t-64b" quality="average"/>
        <stand id="67" name="T1/4" type="t-64b" quality="average"/>
        <stand id="68" name="T1/5" type="t-64b" quality="average"/>
        <stand id="69" name="T1/6" type="t-64b" quality="average"/>
        <stand id="70" name="T1/7" type="t-64b" quality="average"/>
        <stand id="71" name="T1/8" type="t-64b" quality="average"/>
        <stand id="72" name="T1/9" type="t-64b" quality="average"/>
      </unit>
      <unit id="73" name="2nd Tank Battalion" echelon="battalion" formation="4">
        <stand id="74" name="T2/1" type="t-64b" quality="average"/>
        <stand id="75" name="T2/2" type="t-64b" quality="average"/>
        <stand id="76" name="T2/3" type="t-64b" quality="average"/>
        <stand id="77" name="T2/4" type="t-64b" quality="average"/>
        <stand id="78" name="T2/5" type="t-64b" quality="average"/>
        <stand id="79" name="T2/6" type="t-64b" quality="average"/>
        <stand id="80" name="T2/7" type="t-64b" quality="average"/>
        <stand id="81" name="T2/8" type="t-64b" quality="average"/>
        <stand id="82" name="T2/9" type="t-64b" quality="average"/>
      </unit>
      <unit id="83" name="Motor Rifle Battalion" echelon="battalion" formation="4">
        <stand id="84" name="MR/1" type="bmp-2" quality="average"/>
        <stand id="85" name="MR/2" type="bmp-2" quality="average"/>
        <stand id="86" name="MR/3" type="bmp-2" quality="average"/>
        <stand id="87" name="MR/4" type="bmp-2" quality="average"/>
        <stand id="88" name="MR/5" type="bmp-2" quality="average"/>
        <stand id="89" name="MR/6" type="bmp-2" quality="average"/>
        <stand id="90" name="MR/7" type="soviet-infantry" quality="average"/>
        <stand id="91" name="MR/8" type="soviet-infantry" quality="average"/>
        <stand id="92" name="MR/9" type="soviet-infantry" quality="average"/>
        <stand id="93" name="MR/10" type="soviet-infantry" quality="average"/>
        <stand id="94" name="MR/11" type="soviet-infantry" quality="average"/>
        <stand id="95" name="MR/12" type="soviet-infantry" quality="average"/>
        <stand id="96" name="MR/13" type="sp-120-mortar" quality="average" organic="yes"/>
      </unit>
      <unit id="97" name="Regimental 2S1s" echelon="battalion">
        <stand id="98" name="G1/1" type="sp-105" quality="average"/>
        <stand id="99" name="G1/2" type="sp-105" quality="average"/>
        <stand id="100" name="G1/3" type="sp-105" quality="average"/>
        <stand id="101" name="G1/4" type="sp-105" quality="average"/>
        <stand id="102" name="G1/5" type="sp-105" quality="average"/>
        <stand id="103" name="G1/6" type="sp-105" quality="average"/>
        <stand id="104" name="G1/FO" type="observer-apc" quality="average"/>
      </unit>
      <unit id="105" name="Attached 2S3s" echelon="battalion">
        <stand id="106" name="G2/1" type="sp-155" quality="average"/>
        <stand id="107" name="G2/2" type="sp-155" quality="average"/>
        <stand id="108" name="G2/3" type="sp-155" quality="average"/>
        <stand id="109" name="G2/4" type="sp-155" quality="average"/>
        <stand id="110" name="G2/5" type="sp-155" quality="average"/>
        <stand id="111" name="G2/6" type="sp-155" quality="average"/>
        <stand id="112" name="G2/FO" type="observer-apc" quality="average"/>
      </unit>
      <unit id="113" name="Second-Echelon 2S1s" echelon="battalion">
        <stand id="114" name="G3/1" type="sp-105" quality="average"/>
        <stand id="115" name="G3/2" type="sp-105" quality="average"/>
        <stand id="116" name="G3/3" type="sp-105" quality="average"/>
        <stand id="117" name="G3/4" type="sp-105" quality="average"/>
        <stand id="118" name="G3/5" type="sp-105" quality="average"/>
        <stand id="119" name="G3/6" type="sp-105" quality="average"/>
        <stand id="120" name="G3/FO" type="observer-apc" quality="average"/>
      </unit>
      <unit id="121" name="BM-21 Battalion" echelon="battalion">
        <stand id="122" name="G4/1" type="light-mrl" quality="average"/>
        <stand id="123" name="G4/2" type="light-mrl" quality="average"/>
        <stand id="124" name="G4/3" type="light-mrl" quality="average"/>
        <stand id="125" name="G4/FO" type="observer-apc" quality="average"/>
      </unit>
      <unit id="126" name="Army 2S5s" echelon="battalion">
        <stand id="127" name="G5/1" type="sp-155" quality="average"/>
        <stand id="128" name="G5/2" type="sp-155" quality="average"/>
        <stand id="129" name="G5/3" type="sp-155" quality="average"/>
        <stand id="130" name="G5/4" type="sp-155" quality="average"/>
        <stand id="131" name="G5/5" type="sp-155" quality="average"/>
        <stand id="132" name="G5/6" type="sp-155" quality="average"/>
      </unit>
    </side>
  </roster>
  <scenario id="forellenbach" title="The Forellenbach Bridges" turns="8" attacker="2">
    <briefing>The road west crosses the Forellenbach where two streams meet, in full view of the high ground. The British are few, but any of their troops can call for guns, up to those of the whole corps. The Soviets have more guns, but only four observers to direct them.</briefing>
    <option name="levels"/>
    <option name="artillery-variant"/>
    <force side="1" edge="west" ready="yes" kill-points="1">
      <mission>Hold the bridge and both villages. The Field Regiment answers quickly. Larger calls hit harder, but may come late or not at all, and enemy counter-battery fire hampers the towed guns most.</mission>
      <secret>Both bridges and the road out of Lindenheim are registered, so calls on them are easier.</secret>
      <zone points="14000,0 32000,0 32000,48000 14000,48000"/>
      <call unit="33"/>
      <call unit="16"/>
      <call unit="11"/>
      <call unit="23"/>
      <call unit="30"/>
      <call unit="36" off-board="yes"/>
      <call unit="43" off-board="yes"/>
      <call unit="48" off-board="yes"/>
      <call unit="55" off-board="yes"/>
      <call unit="59" off-board="yes"/>
      <fire-plan>
        <guns unit="36" task="direct"/>
        <guns unit="43" task="general"/>
        <guns unit="48" task="direct" elsewhere="yes"/>
        <guns unit="55" task="corps"/>
        <guns unit="59" task="counter-battery"/>
        <registered x="33500" y="22500"/>
        <registered x="42500" y="22500"/>
        <registered x="49500" y="34000"/>
      </fire-plan>
    </force>
    <force side="2" edge="east" kill-points="1">
      <mission>Force the stream and take the villages. Get your observers on to high ground, within 4″ of friends. Screen the tanks with smoke, and neutralize the villages before the riflemen go in.</mission>
      <secret>An army battalion of 2S5s is hunting the British guns, which makes all of their calls harder.</secret>
      <call unit="63"/>
      <call unit="73"/>
      <call unit="83" mounted="yes"/>
      <call unit="97" off-board="yes"/>
      <call unit="105" off-board="yes"/>
      <call unit="113" off-board="yes"/>
      <call unit="121" off-board="yes"/>
      <call unit="126" off-board="yes"/>
      <fire-plan>
        <guns unit="97" task="direct" supports="4"/>
        <guns unit="105" task="direct" supports="4"/>
        <guns unit="113" task="general"/>
        <guns unit="121" task="general"/>
        <guns unit="126" task="counter-battery"/>
      </fire-plan>
    </force>
    <objective name="The west bridge" x="33500" y="22500" radius="4000" points="8" holder="1"/>
    <objective name="Steinbrunn" x="24700" y="13000" radius="4000" points="5" holder="1"/>
    <objective name="Haselheim" x="17800" y="30500" radius="4000" points="5" holder="1"/>
    <map width="72000" height="48000">
   <feature terrain="contour" points="49959,22926 49412,21890 49557,20452 49991,18988 50342,17615 50566,16188 50923,14531 51727,12633 53124,10701 55021,9060 57132,8033 59078,7802 60568,8270 61571,9072 62354,9763 63261,10127 64388,10338 65467,10776 66100,11681 66150,12969 65850,14417 65509,15954 65117,17713 64303,19747 62755,21741 60612,23113 58439,23492 56737,23093 55511,22592 54339,22546 52873,22938 51247,23242"/>
   <feature terrain="ridge" points="61667,13010 60060,14234 59041,15029 58074,15802 57164,16652 56311,17580 55143,18633 52919,20398"/>
   <feature terrain="contour" points="26656,2235 26866,3460 27293,4656 27910,5770 28661,6775 29521,7652 30474,8363 31491,8874 32535,9223 33614,9488 34769,9679 35977,9656 37080,9221 37864,8304 38228,7043 38258,5671 38123,4326 37874,3011 37400,1734 36591,636 35682,0 26614,0 26603,1013"/>
   <feature terrain="contour" points="45186,41424 44198,42141 43025,42572 41724,42666 40377,42351 39134,41683 38097,40930 37136,40411 35931,40178 34290,39919 32433,39217 30910,37931 30183,36307 30281,34728 30884,33404 31697,32330 32684,31515 33937,31104 35380,31216 36731,31673 37787,32013 38687,31863 39804,31321 41341,30915 43069,31172 44512,32193 45371,33653 45749,35157 45946,36545 46125,37873 46167,39193 45875,40421"/>
   <feature terrain="ridge" points="42699,38607 40622,38599 39368,38240 38245,37526 37126,37103 36011,36972 34971,36521 33525,35367"/>
   <feature terrain="contour" points="2248,12983 3356,11610 4249,11074 5714,11814 8072,13091 10719,13625 12592,12704 13107,10645 12606,8273 11865,6088 11276,4027 10567,1933 9294,22 9262,0 0,0 0,13998 529,14031"/>
   <feature terrain="contour" points="15096,46148 16437,44591 17368,42416 17415,40284 16625,38917 15528,38396 14687,38122 14283,37436 14081,36220 13742,34897 13102,33982 12200,33701 11146,34032 10043,34914 9007,36321 8173,38131 7607,40076 7237,41918 6927,43629 6641,45317 6514,46970 6647,48000 13230,48000 13918,47129"/>
   <feature terrain="stream" points="45992,0 45697,1801 45758,3015 45917,4331 45785,4775 45369,5532 45028,5854 44221,6437 43867,6795 43623,7218 43488,7694 43583,9369 43442,9850 42899,10641 42575,11004 41580,11543 41004,12307 40701,13205 40619,14275 40418,15284 39870,16083 39497,16423 38257,17238 37890,17515 37591,17842 37142,18595 37080,19086 36243,21273 35876,21555 35377,21727 34987,21989 34473,22139 34024,22358 33653,22653 33098,23432 32891,24499 32505,25361 32246,25740 31937,26079 31543,26349 31065,26548 30250,27083 29874,27374 29585,27723 29363,28117 29049,28991 28919,30486 28766,30915 28483,31268 27778,31897 26911,32434 26339,33225 25970,34151 26080,35317 26030,35849 25875,36327 25669,36779 25320,37152 24457,37752 24116,38097 23608,38865 23432,39783 23575,40843 23532,41326 23293,42238 22972,42617 22514,42942 21904,43750 21713,44180 21691,45154 22059,46125 22168,46594 22153,47063 22000,48000"/>
   <feature terrain="stream" points="72000,23794 71548,23777 70637,23619 70187,23636 69730,23746 69334,23995 68972,24358 68014,24868 66548,25197 65376,25645 64555,25704 64160,25830 63837,26059 63063,26450 62301,27099 61870,27289 61398,27326 60941,27239 60480,27076 59546,26578 59108,26501 58661,26521 56804,27353 55850,27496 55391,27409 54148,26594 53299,26247 52414,26209 51326,26595 50311,26653 49379,26220 47836,24885 47442,24669 47030,24524 46521,24500 46051,24398 45549,24361 45002,24412 44538,24314 44116,24102 42279,22328 41868,22026 41403,21855 39337,21926 38880,21859 38059,21555 36857,20903 36431,20782"/>
   <feature terrain="town" points="52651,44129 51367,41093 53426,38577 56929,38250 57484,42080 55769,44270"/>
   <feature terrain="town" points="44237,11140 45458,10596 46846,10932 48046,12225 48250,13192 47326,13554 45952,13159 44563,12216"/>
   <feature terrain="town" points="18404,33044 16632,31979 15970,30548 16487,28423 18260,28180 19330,29181 19619,31628"/>
   <feature terrain="town" points="26699,12097 26534,13225 25190,14434 23759,14384 22739,13948 22985,12733 24464,11432 25635,11571"/>
   <feature terrain="road" points="54426,41260 51936,38864 50642,37361 49714,35954 48875,34375 48125,32625 47437,31187 46812,30062 46250,29250 45750,28750 45000,28187 44000,27562 42750,26875 41250,26125 39937,25562 38812,25187 37875,25000 37125,25000 36312,24750 35437,24250 34500,23500 33500,22500 32375,21750 31125,21250 29750,21000 28250,21000 26312,20750 23937,20250 21125,19500 17875,18500 14625,17750 11375,17250 7312,17000 0,17000"/>
   <feature terrain="road" points="54426,41260 57562,42801 59705,43486 61902,43829 65250,44000 72000,44000"/>
   <feature terrain="road" points="46244,12075 44982,14283 44421,15577 44140,16692 44000,17875 44000,19125 43812,20250 43437,21250 42875,22125 42125,22875 41539,23554 41118,24161 40839,24814 40631,25860"/>
   <feature terrain="road" points="17795,30612 23249,20066"/>
   <feature terrain="road" points="24719,12933 18762,18773"/>
   <feature terrain="road" points="46244,12075 46107,10908 46233,10077 46578,9192 47125,8125 47875,6875 48438,5625 48813,4375 49000,2812 49000,0"/>
   <feature terrain="road" points="54426,41260 53623,42239 53267,42986 53089,43829 53000,45188 53000,48000"/>
   <feature terrain="forest" points="11054,12515 10625,11811 10635,10832 11273,9632 12448,8458 13696,7574 14504,6961 14760,6249 14893,5057 15475,3433 16683,1913 18169,1092 19436,1116 20316,1606 21017,2082 21750,2408 22400,2825 22638,3582 22316,4627 21681,5680 21150,6559 20897,7353 20714,8259 20268,9321 19428,10368 18332,11223 17171,11872 16017,12416 14842,12895 13673,13210 12610,13245 11734,12994"/>
   <feature terrain="heavy-woods" points="7429,38683 7138,39120 6714,39464 6161,39721 5448,39835 4562,39675 3583,39132 2684,38249 2024,37208 1641,36220 1442,35389 1304,34697 1143,34063 936,33404 693,32662 471,31821 398,30957 639,30276 1266,30019 2180,30292 3151,30948 4001,31679 4739,32264 5505,32720 6375,33249 7233,34002 7846,34925 8078,35822 8003,36545 7825,37112 7690,37631 7590,38166"/>
   <feature terrain="heavy-woods" points="10473,31106 10315,31945 9945,32832 9227,33353 8278,33237 7356,32562 6618,31664 6014,30831 5413,30104 4813,29352 4379,28496 4274,27624 4480,26879 4791,26280 5015,25700 5148,25019 5349,24281 5774,23675 6440,23370 7242,23386 8075,23624 8895,23987 9699,24453 10471,25049 11168,25783 11742,26633 12137,27553 12280,28469 12110,29272 11661,29851 11113,30218 10689,30554"/>
   <feature terrain="heavy-woods" points="57419,2050 58041,2434 58627,2734 59265,2958 59954,3278 60579,3852 61016,4688 61239,5670 61305,6698 61245,7736 61003,8734 60527,9572 59875,10145 59193,10521 58574,10931 57956,11526 57207,12143 56335,12370 55549,11895 55091,10817 54978,9589 54950,8628 54694,7986 54138,7383 53514,6535 53152,5422 53226,4253 53673,3245 54334,2478 55091,1951 55897,1692 56696,1744"/>
   <feature terrain="heavy-woods" points="66868,18780 66387,19491 65853,20085 65341,20578 64970,21025 64780,21549 64603,22257 64146,23099 63264,23827 62126,24175 61051,24097 60194,23816 59420,23598 58537,23502 57611,23346 56969,22930 56878,22259 57254,21516 57745,20859 58092,20282 58367,19697 58826,19109 59577,18637 60463,18351 61282,18135 62059,17768 63015,17172 64276,16547 65645,16238 66726,16449 67239,17106 67213,17955"/>
   <feature terrain="heavy-woods" points="41500,833 40670,1303 39859,1528 38857,1777 37714,2393 36796,3402 36442,4481 36613,5296 36900,5821 36914,6305 36627,6951 36314,7708 36236,8390 36425,8913 36784,9341 37297,9702 38056,9832 39074,9499 40165,8663 41073,7567 41716,6538 42238,5707 42798,4976 43361,4224 43749,3471 43886,2806 43910,2213 43999,1554 44111,786 43978,129 43632,0 43145,0 42468,237"/>
   <feature terrain="heavy-woods" points="27736,1466 28167,1301 28770,716 29564,311 30306,597 30717,1569 30740,2809 30573,3923 30435,4832 30360,5656 30226,6447 29946,7117 29575,7631 29223,8130 28896,8794 28492,9581 27934,10179 27283,10272 26682,9828 26210,9087 25835,8301 25510,7527 25274,6698 25200,5808 25265,4949 25336,4147 25308,3275 25264,2228 25424,1173 25914,525 26612,561 27261,1072"/>
   <feature terrain="light-woods" points="69596,1153 69941,932 70453,585 70991,474 71381,783 71543,1453 71488,2323 71253,3252 70868,4116 70391,4809 69915,5302 69512,5723 69156,6255 68756,6918 68290,7447 67866,7484 67637,6939 67616,6135 67610,5551 67385,5392 66902,5416 66384,5199 66128,4543 66253,3610 66639,2685 67088,1888 67512,1158 67951,487 68435,55 68894,70 69219,493 69405,980"/>
   <feature terrain="light-woods" points="70244,36499 70175,36806 70388,37244 70540,37795 70299,38290 69627,38564 68749,38614 67861,38573 66977,38542 66038,38469 65135,38221 64503,37755 64265,37196 64238,36703 64074,36314 63631,35925 63153,35451 63056,34957 63517,34597 64320,34440 65089,34379 65659,34232 66165,33942 66835,33626 67727,33467 68711,33552 69632,33839 70412,34248 70985,34737 71234,35276 71076,35792 70636,36199"/>
   <feature terrain="light-woods" points="15138,47580 15593,47552 16193,47578 16807,47508 17295,47282 17609,46925 17752,46468 17674,45940 17299,45394 16640,44926 15846,44607 15101,44411 14470,44237 13884,44027 13266,43833 12654,43765 12132,43856 11702,44025 11247,44173 10695,44305 10163,44530 9913,44927 10100,45439 10593,45939 11099,46364 11442,46789 11727,47307 12190,47867 12429,48000 14514,48000 14796,47780"/>
   <feature terrain="light-woods" points="8845,21923 8686,21519 8486,21040 8450,20487 8813,19967 9591,19629 10558,19516 11469,19510 12292,19453 13156,19327 14105,19281 14950,19483 15438,19941 15530,20492 15480,20964 15586,21328 15891,21677 16165,22088 16160,22539 15852,22964 15401,23358 14909,23777 14309,24231 13483,24607 12476,24738 11502,24554 10756,24154 10242,23716 9834,23340 9450,23010 9138,22670 8955,22301"/>
   <feature terrain="light-woods" points="51911,32990 51900,32576 51834,32145 51824,31657 52041,31158 52548,30752 53244,30525 53962,30469 54592,30503 55134,30546 55636,30581 56126,30635 56608,30732 57084,30878 57562,31074 58026,31341 58404,31704 58597,32159 58544,32660 58252,33146 57779,33566 57187,33886 56537,34083 55891,34154 55312,34139 54806,34119 54306,34161 53727,34251 53072,34289 52465,34164 52062,33851 51912,33427"/>
   <feature terrain="light-woods" points="2360,6738 2123,6287 2041,5770 2128,5224 2322,4686 2592,4158 2984,3673 3534,3322 4168,3179 4755,3180 5254,3126 5792,2857 6519,2445 7397,2168 8173,2289 8573,2823 8561,3551 8350,4232 8178,4790 8083,5291 7921,5788 7578,6234 7107,6576 6653,6869 6259,7247 5819,7763 5214,8276 4480,8545 3790,8442 3286,8052 2948,7576 2658,7143"/>
   <feature terrain="light-woods" points="42808,35035 43171,34822 43508,34623 43758,34345 44047,34008 44550,33750 45306,33736 46166,34017 46918,34496 47462,35014 47841,35466 48158,35840 48457,36180 48717,36515 48922,36853 49106,37207 49298,37604 49459,38057 49465,38519 49195,38893 48622,39079 47834,39036 46979,38791 46187,38411 45541,37976 45049,37558 44649,37197 44233,36887 43725,36572 43174,36196 42745,35763 42614,35348"/>
   <feature terrain="swamp" points="35509,14689 35646,14270 35858,13899 36047,13584 36146,13285 36178,12932 36253,12494 36490,12017 36925,11613 37486,11368 38064,11299 38587,11356 39038,11491 39402,11694 39657,11970 39788,12296 39844,12621 39920,12914 40061,13205 40206,13548 40217,13960 39997,14378 39572,14717 39067,14940 38588,15099 38146,15274 37683,15493 37156,15697 36596,15791 36088,15716 35715,15473 35521,15110"/>
   <feature terrain="rough" points="50649,18296 51144,18625 51419,19163 51419,19804 51163,20418 50744,20900 50323,21221 50065,21462 50026,21788 50099,22330 50061,23046 49757,23699 49216,24025 48621,23938 48129,23591 47740,23234 47349,22993 46901,22794 46492,22482 46292,22003 46368,21451 46616,20956 46859,20551 47013,20170 47134,19755 47338,19344 47668,19022 48076,18825 48501,18687 48944,18527 49454,18338 50045,18219"/>
   <label text="Hill 260" kind="land" x="32431" y="4840"/>
   <label text="Hill 221" kind="land" x="6554" y="7016"/>
   <label text="Hill 254" kind="land" x="11965" y="40851"/>
   <label text="Forellenbach" kind="water" x="40619" y="14275"/>
   <label text="Lindenheim" kind="place" x="54426" y="37500"/>
   <label text="Eschenrode" kind="place" x="46244" y="9846"/>
   <label text="Haselheim" kind="place" x="17795" y="27430"/>
   <label text="Steinbrunn" kind="place" x="24719" y="10682"/>
  </map>
  </scenario>
</phaseline>
