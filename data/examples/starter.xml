<?xml version="1.0" encoding="UTF-8"?>
<!-- The starter campaign. Its places, units and events are invented. -->
<phaseline version="1">
  <campaign title="The Road to Altenfeld" rules="fft2" year="1991" untried-penalty="yes">
    <summary>September 1991, in a war that never came. A Soviet tank regiment is driving west through the Hessian hills for the road junction at Altenfeld. One American task force has two days to slow it, stop it and throw it back. Neither side has been under fire before, and whatever is destroyed in one battle is missing from the next.</summary>
  </campaign>
  <roster>
    <side id="1" name="Task Force Sabre" colour="blue">
      <formation id="92" name="Task Force Sabre" echelon="battalion"/>
      <unit id="3" name="Alpha Company" echelon="company" formation="92">
        <stand id="4" name="A/1" type="m1a1" quality="veteran"/>
        <stand id="5" name="A/2" type="m1a1" quality="veteran"/>
        <stand id="6" name="A/3" type="m1a1" quality="veteran"/>
      </unit>
      <unit id="7" name="Bravo Company" echelon="company" formation="92">
        <stand id="8" name="B/1" type="m2a2" quality="veteran"/>
        <stand id="9" name="B/2" type="m2a2" quality="veteran"/>
        <stand id="10" name="B/3" type="m2a2" quality="veteran"/>
        <stand id="11" name="B/4" type="us-infantry" quality="veteran"/>
        <stand id="12" name="B/5" type="us-infantry" quality="veteran"/>
        <stand id="13" name="B/6" type="us-infantry" quality="veteran"/>
      </unit>
      <unit id="14" name="Charlie Company" echelon="company" formation="92">
        <stand id="15" name="C/1" type="m2a2" quality="veteran"/>
        <stand id="16" name="C/2" type="m2a2" quality="veteran"/>
        <stand id="17" name="C/3" type="m2a2" quality="veteran"/>
        <stand id="18" name="C/4" type="us-infantry" quality="veteran"/>
        <stand id="19" name="C/5" type="us-infantry" quality="veteran"/>
        <stand id="20" name="C/6" type="us-infantry" quality="veteran"/>
      </unit>
      <unit id="21" name="Delta Company" echelon="company" formation="92">
        <stand id="22" name="D/1" type="m1a1" quality="veteran"/>
        <stand id="23" name="D/2" type="m1a1" quality="veteran"/>
        <stand id="24" name="D/3" type="m1a1" quality="veteran"/>
      </unit>
      <unit id="25" name="Echo Company" echelon="company" formation="92">
        <stand id="26" name="E/1" type="m901" quality="veteran"/>
        <stand id="27" name="E/2" type="m901" quality="veteran"/>
        <stand id="28" name="E/3" type="m901" quality="veteran"/>
      </unit>
      <unit id="29" name="Scout Platoon" echelon="platoon" formation="92">
        <stand id="30" name="S/1" type="m3a2" quality="veteran" recon="yes"/>
        <stand id="31" name="S/2" type="m3a2" quality="veteran" recon="yes"/>
      </unit>
      <unit id="76" name="Heavy Mortar Platoon" echelon="platoon" formation="92">
        <stand id="77" name="H/1" type="sp-4.2-mortar" quality="veteran" organic="yes"/>
      </unit>
      <unit id="78" name="Whiskey Artillery" echelon="battalion">
        <stand id="79" name="W/1" type="sp-155" quality="veteran" battery="1"/>
        <stand id="80" name="W/2" type="sp-155" quality="veteran" battery="1"/>
        <stand id="81" name="W/3" type="sp-155" quality="veteran" battery="2"/>
        <stand id="82" name="W/4" type="sp-155" quality="veteran" battery="2"/>
      </unit>
    </side>
    <side id="2" name="Soviet Tank Regiment" colour="red">
      <formation id="93" name="Motor Rifle Battalion" echelon="battalion"/>
      <unit id="32" name="Kedr Tank Battalion" echelon="battalion">
        <stand id="33" name="K/1" type="t-80u-refleks" quality="average"/>
        <stand id="34" name="K/2" type="t-80u-refleks" quality="average"/>
        <stand id="35" name="K/3" type="t-80u-refleks" quality="average"/>
        <stand id="36" name="K/4" type="t-80u" quality="average"/>
        <stand id="37" name="K/5" type="t-80u" quality="average"/>
        <stand id="38" name="K/6" type="t-80u" quality="average"/>
        <stand id="39" name="K/7" type="t-80u" quality="average"/>
        <stand id="40" name="K/8" type="t-80u" quality="average"/>
        <stand id="41" name="K/9" type="t-80u" quality="average"/>
      </unit>
      <unit id="42" name="Granit Tank Battalion" echelon="battalion">
        <stand id="43" name="G/1" type="t-80u-refleks" quality="average"/>
        <stand id="44" name="G/2" type="t-80u-refleks" quality="average"/>
        <stand id="45" name="G/3" type="t-80u-refleks" quality="average"/>
        <stand id="46" name="G/4" type="t-80u" quality="average"/>
        <stand id="47" name="G/5" type="t-80u" quality="average"/>
        <stand id="48" name="G/6" type="t-80u" quality="average"/>
        <stand id="49" name="G/7" type="t-80u" quality="average"/>
        <stand id="50" name="G/8" type="t-80u" quality="average"/>
        <stand id="51" name="G/9" type="t-80u" quality="average"/>
      </unit>
      <unit id="52" name="Molot Tank Battalion" echelon="battalion">
        <stand id="53" name="M/1" type="t-80u-refleks" quality="average"/>
        <stand id="54" name="M/2" type="t-80u-refleks" quality="average"/>
        <stand id="55" name="M/3" type="t-80u-refleks" quality="average"/>
        <stand id="56" name="M/4" type="t-80u-refleks" quality="average"/>
        <stand id="57" name="M/5" type="t-80u-refleks" quality="average"/>
        <stand id="58" name="M/6" type="t-80u-refleks" quality="average"/>
      </unit>
      <unit id="59" name="Volga Motor Rifles" echelon="company" formation="93">
        <stand id="60" name="V/1" type="bmp-3" quality="average"/>
        <stand id="61" name="V/2" type="bmp-3" quality="average"/>
        <stand id="62" name="V/3" type="bmp-3" quality="average"/>
        <stand id="63" name="V/4" type="soviet-infantry" quality="average"/>
        <stand id="64" name="V/5" type="soviet-infantry" quality="average"/>
        <stand id="65" name="V/6" type="soviet-infantry" quality="average"/>
      </unit>
      <unit id="66" name="Topol Motor Rifles" echelon="company" formation="93">
        <stand id="67" name="T/1" type="bmp-3" quality="average"/>
        <stand id="68" name="T/2" type="bmp-3" quality="average"/>
        <stand id="69" name="T/3" type="bmp-3" quality="average"/>
        <stand id="70" name="T/4" type="soviet-infantry" quality="average"/>
        <stand id="71" name="T/5" type="soviet-infantry" quality="average"/>
        <stand id="72" name="T/6" type="soviet-infantry" quality="average"/>
      </unit>
      <unit id="73" name="Rubin Recon Company" echelon="company">
        <stand id="74" name="R/1" type="bmp-3" quality="average" recon="yes"/>
        <stand id="75" name="R/2" type="bmp-3" quality="average" recon="yes"/>
      </unit>
      <unit id="83" name="Luch Mortar Battery" echelon="company" formation="93">
        <stand id="84" name="L/1" type="sp-120-mortar" quality="average" organic="yes"/>
      </unit>
      <unit id="85" name="Zarya Howitzer Battalion" echelon="battalion">
        <stand id="86" name="Z/1" type="sp-105" quality="average" massed="yes" battery="1"/>
        <stand id="87" name="Z/2" type="sp-105" quality="average" massed="yes" battery="1"/>
        <stand id="88" name="Z/3" type="sp-105" quality="average" massed="yes" battery="2"/>
        <stand id="89" name="Z/4" type="sp-105" quality="average" massed="yes" battery="2"/>
        <stand id="90" name="Z/5" type="sp-105" quality="average" massed="yes" battery="3"/>
        <stand id="91" name="Z/6" type="sp-105" quality="average" massed="yes" battery="3"/>
      </unit>
    </side>
  </roster>
  <scenario id="hohenrode" title="Screen at Hohenrode" turns="8" attacker="2">
    <briefing>First light. The regiment’s advance guard comes out of the border woods and heads down the valley road. The task force needs the morning to prepare the stream line behind it, so a company team waits on the high ground at Hohenrode to make the Soviets deploy.</briefing>
    <option name="levels"/>
    <force side="1" edge="west" ready="yes" kill-points="1">
      <mission>Hold Hohenrode and the Galgenberg for as long as it pays. You will need these tanks this afternoon, so withdraw before you lose them. One battery of howitzers is on call.</mission>
      <call unit="3"/>
      <call unit="7"/>
      <call unit="25"/>
      <call unit="29"/>
      <call unit="76"/>
      <place stand="4" x="25100" y="9480" facing="900"/>
      <place stand="5" x="24750" y="12440" facing="900"/>
      <place stand="6" x="24320" y="15420" facing="900"/>
      <place stand="8" x="25200" y="21400" facing="900"/>
      <place stand="9" x="25000" y="29400" facing="900"/>
      <place stand="10" x="23000" y="32500" facing="900"/>
      <place stand="11" x="29420" y="21830" facing="900"/>
      <place stand="12" x="30790" y="25330" facing="900"/>
      <place stand="13" x="28940" y="27600" facing="900"/>
      <place stand="26" x="14270" y="34950" facing="900"/>
      <place stand="27" x="14770" y="37980" facing="900"/>
      <place stand="28" x="15100" y="41000" facing="900"/>
      <place stand="30" x="41500" y="7610" facing="900"/>
      <place stand="31" x="39620" y="37110" facing="900"/>
      <place stand="77" x="13000" y="22000" facing="900"/>
      <place stand="79" x="0" y="24000" facing="900" off-board="yes"/>
      <place stand="80" x="0" y="24000" facing="900" off-board="yes"/>
    </force>
    <force side="2" edge="east" kill-points="3">
      <mission>Brush the screen aside and open the valley road. Close the range, and look for flanks: their tanks are hard to hurt from the front. Two batteries have come into range.</mission>
      <call unit="32"/>
      <call unit="59" mounted="yes"/>
      <call unit="73"/>
      <call unit="83"/>
      <place stand="33" x="63000" y="19000" facing="2700"/>
      <place stand="34" x="63000" y="22200" facing="2700"/>
      <place stand="35" x="63000" y="25400" facing="2700"/>
      <place stand="36" x="66200" y="19000" facing="2700"/>
      <place stand="37" x="66200" y="22200" facing="2700"/>
      <place stand="38" x="66200" y="25400" facing="2700"/>
      <place stand="39" x="69400" y="19000" facing="2700"/>
      <place stand="40" x="69400" y="22200" facing="2700"/>
      <place stand="41" x="69400" y="25400" facing="2700"/>
      <place stand="60" x="64000" y="33500" facing="2700"/>
      <place stand="61" x="64000" y="36700" facing="2700"/>
      <place stand="62" x="64000" y="39900" facing="2700"/>
      <place stand="63" x="67200" y="33500" facing="2700" carrier="60"/>
      <place stand="64" x="67200" y="36700" facing="2700" carrier="61"/>
      <place stand="65" x="67200" y="39900" facing="2700" carrier="62"/>
      <place stand="74" x="65000" y="11000" facing="2700"/>
      <place stand="75" x="65000" y="14200" facing="2700"/>
      <place stand="84" x="69400" y="30000" facing="2700"/>
      <place stand="86" x="72000" y="24000" facing="2700" off-board="yes"/>
      <place stand="87" x="72000" y="24000" facing="2700" off-board="yes"/>
      <place stand="88" x="72000" y="24000" facing="2700" off-board="yes"/>
      <place stand="89" x="72000" y="24000" facing="2700" off-board="yes"/>
    </force>
    <objective name="Hohenrode" x="27000" y="25000" radius="4000" points="6" holder="1"/>
    <objective name="Galgenberg" x="24500" y="12500" radius="4000" points="4" holder="1"/>
    <objective name="Valley crossroads" x="45000" y="24000" radius="4000" points="3" holder="1"/>
    <map width="72000" height="48000">
      <feature terrain="contour" points="
        24180,21840 23130,21390 22140,20520 21220,19450 20280,18200 19420,16740 18950,15120
        19090,13290 19630,11290 20250,9360 20800,7460 21420,5620 22220,4230 23330,3400 24620,3020
        25830,3060 26860,3600 27810,4580 28690,5730 29580,6970 30400,8390 30850,9970 30740,11770
        30270,13730 29710,15610 29160,17450 28520,19210 27710,20570 26620,21400 25370,21820"/>
      <feature terrain="contour" points="
        24400,19350 23630,19020 22900,18380 22230,17590 21540,16680 20910,15610 20560,14420
        20670,13080 21060,11610 21520,10200 21920,8800 22370,7460 22960,6430 23780,5830 24720,5550
        25610,5580 26360,5980 27060,6690 27700,7530 28360,8440 28960,9490 29290,10640 29210,11960
        28870,13400 28450,14780 28050,16130 27580,17420 26990,18420 26190,19030 25270,19340"/>
      <feature terrain="contour" points="
        24620,16860 24130,16650 23660,16240 23240,15740 22800,15160 22390,14480 22180,13720
        22240,12870 22500,11940 22780,11040 23040,10150 23330,9290 23700,8640 24220,8250
        24820,8070 25390,8090 25870,8350 26310,8800 26720,9340 27140,9920 27520,10580 27730,11320
        27680,12160 27460,13070 27200,13950 26940,14810 26640,15630 26260,16260 25760,16650
        25170,16850"/>
      <feature terrain="ridge" points="
        25800,6350 25640,8190 25420,10530 25160,12510 24870,14500 24530,16830 24260,18660"/>
      <feature terrain="contour" points="
        16240,45010 15210,45040 14150,44810 13120,44340 12080,43600 11060,42600 10230,41380
        9560,39820 9080,38030 8930,36340 9250,34800 9910,33370 10700,32200 11580,31380 12590,30840
        13670,30470 14890,30150 16170,30020 17250,30410 18000,31620 18560,33360 19110,35090
        19870,36640 20620,38180 20950,39630 20610,41020 19850,42330 19000,43400 18160,44180
        17220,44720"/>
      <feature terrain="contour" points="
        15910,43140 15160,43160 14380,43000 13620,42650 12860,42100 12110,41380 11500,40480
        11010,39330 10660,38020 10550,36780 10780,35660 11270,34600 11850,33740 12490,33150
        13230,32750 14030,32480 14920,32250 15850,32150 16650,32430 17200,33320 17610,34600
        18020,35860 18570,37000 19120,38130 19360,39190 19110,40220 18560,41180 17940,41960
        17310,42530 16620,42930"/>
      <feature terrain="contour" points="
        15580,41270 15100,41280 14600,41180 14120,40960 13640,40610 13160,40150 12770,39580
        12460,38850 12240,38010 12170,37230 12320,36510 12620,35840 12990,35290 13400,34910
        13880,34660 14380,34490 14950,34340 15540,34280 16050,34460 16400,35020 16660,35840
        16920,36640 17270,37370 17620,38080 17780,38760 17620,39410 17260,40020 16870,40520
        16470,40890 16030,41140"/>
      <feature terrain="ridge" points="
        14350,33080 14620,34530 14950,36380 15190,37970 15390,39560 15560,41430 15670,42920"/>
      <feature terrain="contour" points="
        54850,34090 54170,34340 53430,34450 52670,34280 51870,33740 51060,32910 50380,31950
        49900,30860 49560,29650 49340,28460 49210,27270 49200,26120 49380,25200 49850,24610
        50510,24260 51200,24070 51880,24000 52580,24100 53290,24380 53990,24870 54700,25540
        55350,26350 55990,27340 56580,28470 56940,29580 56990,30690 56820,31790 56510,32690
        56070,33330 55490,33780"/>
      <feature terrain="contour" points="
        54110,32060 53700,32200 53260,32270 52800,32170 52320,31840 51830,31350 51430,30770
        51140,30120 50940,29390 50810,28670 50730,27960 50720,27270 50830,26720 51110,26360
        51510,26150 51920,26040 52330,26000 52750,26060 53170,26230 53600,26520 54020,26920
        54410,27410 54790,28000 55150,28680 55360,29350 55400,30020 55290,30670 55110,31220
        54840,31600 54490,31870"/>
      <feature terrain="ridge" points="
        51830,25470 52130,26540 52540,27890 52970,29010 53440,30120 53970,31430 54390,32450"/>
      <feature terrain="contour" points="
        60280,7460 59980,8250 59180,8990 58130,9530 56810,9800 55230,9860 53630,9840 52030,9780
        50410,9640 48910,9310 47560,8740 46330,7990 45310,7170 44450,6300 43790,5380 43570,4510
        43940,3710 44760,2980 45830,2440 47150,2180 48720,2120 50350,2120 52080,2070 53870,2090
        55390,2370 56460,3050 57260,4000 58020,4940 58970,5800 59870,6660"/>
      <feature terrain="contour" points="
        56970,6880 56790,7350 56310,7790 55680,8120 54890,8280 53940,8320 52980,8300 52020,8270
        51050,8180 50150,7990 49340,7640 48600,7190 47990,6700 47470,6180 47070,5630 46940,5110
        47160,4630 47650,4190 48300,3860 49090,3710 50030,3670 51010,3670 52050,3640 53120,3650
        54030,3820 54680,4230 55160,4800 55610,5360 56180,5880 56720,6390"/>
      <feature terrain="heavy-woods" points="
        70980,5110 70860,6100 70560,7060 69830,7750 68430,7990 66590,7960 64800,7880 63110,7860
        61450,7800 60120,7500 59290,6860 58790,5990 58330,5090 57650,4210 57010,3300 56910,2470
        57630,1680 58890,960 60350,480 61990,350 63830,470 65630,720 67470,1080 69270,1570
        70570,2230 71100,3090 71130,4120"/>
      <feature terrain="light-woods" points="
        41600,7790 41230,8440 40780,9050 40190,9440 39370,9510 38420,9370 37530,9080 36720,8630
        35970,8050 35400,7390 35070,6670 34920,5890 34890,5120 34950,4320 35140,3540 35550,2920
        36260,2470 37190,2190 38110,2160 38970,2490 39820,3080 40580,3720 41290,4360 41920,5050
        42280,5740 42260,6440 41970,7140"/>
      <feature terrain="light-woods" points="
        39670,36850 40070,37510 40400,38260 40420,38990 39980,39690 39220,40370 38370,40950
        37420,41460 36380,41860 35390,42000 34440,41770 33540,41270 32910,40650 32680,39910
        32720,39050 32860,38230 33040,37480 33320,36770 33750,36110 34410,35440 35220,34830
        36030,34510 36820,34640 37610,35060 38290,35510 38840,35900 39290,36330"/>
      <feature terrain="forest" points="
        11700,6000 11320,7120 10660,8130 9870,8980 8960,9660 7920,10180 6860,10460 5800,10450
        4720,10200 3590,9820 2240,9370 850,8780 0,8000 50,6910 650,5620 1330,4440 1910,3440
        2560,2550 3390,1850 4450,1360 5680,1070 6960,990 8420,1110 9940,1450 11070,2100 11630,3230
        11800,4670"/>
      <feature terrain="heavy-woods" points="
        61610,42210 61740,42960 61720,43730 61330,44460 60410,45140 59120,45780 57670,46290
        56040,46680 54260,46950 52640,46960 51250,46620 50020,46020 49130,45310 48580,44480
        48370,43530 48650,42670 49620,41930 51080,41270 52560,40700 53920,40200 55300,39780
        56660,39560 58080,39600 59470,39840 60550,40230 61170,40780 61460,41480"/>
      <feature terrain="light-woods" points="
        53990,19950 53400,20250 52630,20330 51920,20160 51350,19610 50840,18800 50410,18020
        50040,17370 49760,16750 49590,16130 49560,15490 49660,14860 49870,14350 50220,13970
        50680,13710 51200,13580 51780,13550 52410,13660 53010,13920 53590,14420 54150,15080
        54520,15760 54640,16440 54580,17150 54480,17860 54410,18630 54290,19400"/>
      <feature terrain="light-woods" points="
        11200,21800 11040,22250 10870,22680 10570,22980 10050,23110 9410,23110 8770,23030
        8150,22860 7520,22610 6960,22260 6430,21800 5950,21250 5710,20710 5790,20190 6110,19680
        6520,19270 7030,19000 7630,18830 8260,18760 8920,18790 9610,18900 10240,19130 10850,19490
        11400,19960 11720,20440 11700,20900 11460,21360"/>
      <feature terrain="rough" points="
        31550,43630 31620,44290 31700,44980 31450,45500 30650,45770 29500,45870 28350,45840
        27230,45690 26090,45410 25120,45020 24330,44460 23690,43800 23360,43150 23430,42560
        23800,42000 24290,41510 24860,41100 25550,40760 26310,40580 27150,40620 28070,40810
        28990,41050 30010,41280 31040,41570 31740,41940 31890,42430 31710,43020"/>
      <feature terrain="town" points="
        23330,22360 25510,22670 25700,21280 29860,21870 29600,23770 31180,24000 30640,27810
        27870,27420 27700,28630 23740,28080 24030,26000 22840,25830"/>
      <feature terrain="town" points="
        43770,35230 44810,34850 44570,34210 46550,33490 46870,34370 47620,34100 48260,35850
        46940,36330 47150,36890 45270,37580 44920,36620 44350,36820"/>
      <feature terrain="stream" points="
        34000,0 33750,880 33380,2120 33060,3560 33000,5000 33280,6450 33780,8000 34390,9550
        35000,11000 35660,12300 36410,13500 37070,14700 37500,16000 37530,17430 37280,18940
        37020,20480 37000,22000 37290,23520 37750,25060 38340,26570 39000,28000 39860,29270
        40910,30440 41870,31630 42500,33000 42590,34590 42310,36310 42010,38130 42000,40000
        42470,42120 43220,44440 43980,46540 44500,48000"/>
      <feature terrain="road" points="
        72000,27500 69330,27740 65560,28020 62000,27800 59220,26560 56670,24830 54000,23600
        51070,23370 48040,23650 45000,24000 42000,24330 39000,24720 36000,25000 33070,25020
        30150,24930 27000,25000 23370,25370 19520,25910 16000,26500 13110,27220 10560,28000
        8000,28500 5040,28500 2070,28220 0,28000"/>
      <feature terrain="road" points="
        46000,0 45890,2370 45720,5740 45500,9000 45150,11780 44740,14440 44500,17000 44540,19240
        44740,21370 45000,24000 45280,27690 45610,31870 46000,35500 46540,38060 47130,40060
        47500,42000 47460,44260 47200,46460 47000,48000"/>
      <feature terrain="path" points="
        27000,25000 25070,23220 22370,20670 20000,18000 18260,15480 16850,12850 16000,10000
        16000,6440 16560,2670 17000,0"/>
      <feature terrain="path" points="
        27000,25000 26850,27370 26590,30740 26000,34000 24740,36810 23150,39520 22000,42000
        21700,44370 21850,46520 22000,48000"/>
      <label text="Hohenrode" kind="place" x="33000" y="20000"/>
      <label text="Lindhof" kind="place" x="51000" y="37500"/>
      <label text="Galgenberg" kind="land" x="25000" y="4500"/>
      <label text="Kahler Kopf" kind="land" x="9000" y="41000"/>
      <label text="Grenzwald" kind="land" x="64000" y="4500"/>
      <label text="Erlenbach" kind="water" x="39500" y="14000"/>
    </map>
  </scenario>
  <scenario id="muehlbach" title="The Mühlbach Crossings" turns="10" attacker="2">
    <briefing>The same afternoon. A second tank battalion has come up, and the regiment attacks on a broad front. The Mühlbach is only a stream, but its banks cost a vehicle half its move, and the two bridges carry the only good roads to Altenfeld.</briefing>
    <option name="levels"/>
    <force side="1" edge="west" ready="yes" kill-points="1">
      <mission>Keep both bridges. Catch the tanks as they slow at the banks, and keep your infantry in the villages. Both batteries are on call: plot their fire on the crossings early.</mission>
      <call unit="3"/>
      <call unit="7"/>
      <call unit="14"/>
      <call unit="25"/>
      <call unit="29"/>
      <call unit="76"/>
      <call unit="78" off-board="yes"/>
      <place stand="4" x="16490" y="20400" facing="900"/>
      <place stand="5" x="16390" y="23560" facing="900"/>
      <place stand="6" x="16590" y="26540" facing="900"/>
      <place stand="8" x="22600" y="8600" facing="900"/>
      <place stand="9" x="22000" y="12400" facing="900"/>
      <place stand="10" x="23400" y="15400" facing="900"/>
      <place stand="11" x="30260" y="9730" facing="900"/>
      <place stand="12" x="29330" y="12750" facing="900"/>
      <place stand="13" x="27280" y="14020" facing="900"/>
      <place stand="15" x="26200" y="32900" facing="900"/>
      <place stand="16" x="25200" y="41000" facing="900"/>
      <place stand="17" x="23000" y="43500" facing="900"/>
      <place stand="18" x="30250" y="34240" facing="900"/>
      <place stand="19" x="31470" y="36190" facing="900"/>
      <place stand="20" x="29280" y="39800" facing="900"/>
      <place stand="26" x="8820" y="8990" facing="900"/>
      <place stand="27" x="8550" y="11900" facing="900"/>
      <place stand="28" x="8430" y="15040" facing="900"/>
      <place stand="30" x="26310" y="22230" facing="900"/>
      <place stand="31" x="26870" y="25500" facing="900"/>
      <place stand="77" x="7500" y="24500" facing="900"/>
      <place stand="79" x="0" y="24000" facing="900" off-board="yes"/>
      <place stand="80" x="0" y="24000" facing="900" off-board="yes"/>
      <place stand="81" x="0" y="24000" facing="900" off-board="yes"/>
      <place stand="82" x="0" y="24000" facing="900" off-board="yes"/>
    </force>
    <force side="2" edge="east" kill-points="3">
      <mission>Force the stream and take at least one bridge. Use the woods to get close before you are seen, and the howitzers’ smoke where there are no woods.</mission>
      <call unit="32"/>
      <call unit="42"/>
      <call unit="59" mounted="yes"/>
      <call unit="66" mounted="yes"/>
      <call unit="83"/>
      <call unit="85" off-board="yes"/>
      <place stand="33" x="62000" y="5000" facing="2700"/>
      <place stand="34" x="62000" y="8200" facing="2700"/>
      <place stand="35" x="62000" y="11400" facing="2700"/>
      <place stand="36" x="65200" y="5000" facing="2700"/>
      <place stand="37" x="65200" y="8200" facing="2700"/>
      <place stand="38" x="65200" y="11400" facing="2700"/>
      <place stand="39" x="68400" y="5000" facing="2700"/>
      <place stand="40" x="68400" y="8200" facing="2700"/>
      <place stand="41" x="68400" y="11400" facing="2700"/>
      <place stand="43" x="62000" y="35000" facing="2700"/>
      <place stand="44" x="62000" y="38200" facing="2700"/>
      <place stand="45" x="62000" y="41400" facing="2700"/>
      <place stand="46" x="65200" y="35000" facing="2700"/>
      <place stand="47" x="65200" y="38200" facing="2700"/>
      <place stand="48" x="65200" y="41400" facing="2700"/>
      <place stand="49" x="68400" y="35000" facing="2700"/>
      <place stand="50" x="68400" y="38200" facing="2700"/>
      <place stand="51" x="68400" y="41400" facing="2700"/>
      <place stand="60" x="64000" y="15500" facing="2700"/>
      <place stand="61" x="64000" y="18500" facing="2700"/>
      <place stand="62" x="64000" y="21500" facing="2700"/>
      <place stand="63" x="67200" y="15500" facing="2700" carrier="60"/>
      <place stand="64" x="67200" y="18500" facing="2700" carrier="61"/>
      <place stand="65" x="67200" y="21500" facing="2700" carrier="62"/>
      <place stand="67" x="64000" y="25500" facing="2700"/>
      <place stand="68" x="64000" y="28500" facing="2700"/>
      <place stand="69" x="64000" y="31500" facing="2700"/>
      <place stand="70" x="67200" y="25500" facing="2700" carrier="67"/>
      <place stand="71" x="67200" y="28500" facing="2700" carrier="68"/>
      <place stand="72" x="67200" y="31500" facing="2700" carrier="69"/>
      <place stand="84" x="70000" y="23500" facing="2700"/>
      <place stand="86" x="72000" y="24000" facing="2700" off-board="yes"/>
      <place stand="87" x="72000" y="24000" facing="2700" off-board="yes"/>
      <place stand="88" x="72000" y="24000" facing="2700" off-board="yes"/>
      <place stand="89" x="72000" y="24000" facing="2700" off-board="yes"/>
      <place stand="90" x="72000" y="24000" facing="2700" off-board="yes"/>
      <place stand="91" x="72000" y="24000" facing="2700" off-board="yes"/>
    </force>
    <objective name="North bridge" x="34300" y="11000" radius="4000" points="7" holder="1"/>
    <objective name="South bridge" x="36300" y="36500" radius="4000" points="7" holder="1"/>
    <objective name="Wartberg" x="17000" y="23500" radius="4000" points="5" holder="1"/>
    <map width="72000" height="48000">
      <feature terrain="contour" points="
        17000,31810 16010,31570 15040,31040 14170,30230 13380,29110 12700,27710 12240,26170
        12050,24470 12090,22620 12300,20860 12680,19140 13240,17510 13960,16260 14880,15550
        15950,15230 17000,15210 17980,15480 18930,16060 19780,16890 20550,18000 21230,19360
        21690,20870 21870,22540 21830,24350 21630,26100 21270,27830 20750,29510 20060,30780
        19140,31490 18060,31800"/>
      <feature terrain="contour" points="
        17000,29600 16270,29420 15560,29030 14920,28440 14350,27610 13850,26590 13510,25460
        13370,24210 13400,22860 13550,21560 13830,20310 14240,19100 14770,18190 15440,17670
        16230,17430 17000,17420 17720,17620 18410,18040 19040,18650 19610,19470 20100,20470
        20440,21570 20570,22800 20540,24120 20390,25400 20130,26680 19750,27910 19250,28840
        18570,29360 17780,29580"/>
      <feature terrain="contour" points="
        17000,27380 16540,27270 16080,27020 15680,26640 15310,26120 14990,25460 14780,24750
        14690,23950 14710,23090 14810,22270 14980,21470 15250,20700 15580,20120 16010,19790
        16510,19640 17000,19630 17460,19760 17900,20030 18300,20420 18660,20930 18970,21570
        19190,22270 19270,23050 19250,23900 19160,24710 18990,25520 18750,26300 18430,26900
        18000,27230 17490,27370"/>
      <feature terrain="ridge" points="
        17280,17610 17020,19370 16780,21600 16800,23500 16930,25400 17080,27630 17210,29390"/>
      <feature terrain="contour" points="
        8760,18900 7910,18760 7050,18330 6310,17630 5680,16640 5180,15380 4870,14050 4840,12690
        5010,11250 5270,9810 5530,8260 5880,6710 6410,5450 7260,4540 8290,3930 9290,3770
        10180,4230 11030,5140 11770,6200 12420,7310 12950,8560 13250,9880 13260,11310 13030,12800
        12700,14170 12280,15400 11760,16530 11150,17450 10420,18170 9590,18680"/>
      <feature terrain="contour" points="
        8860,16140 8350,16060 7830,15800 7380,15380 7010,14780 6710,14030 6520,13230 6500,12410
        6610,11550 6760,10680 6920,9760 7130,8830 7450,8070 7950,7520 8580,7160 9170,7060
        9710,7340 10220,7880 10660,8520 11050,9190 11370,9940 11550,10730 11550,11580 11420,12480
        11220,13300 10970,14040 10660,14720 10290,15270 9850,15700 9360,16010"/>
      <feature terrain="ridge" points="
        9260,7360 9250,8740 9190,10510 8950,12000 8750,13490 8870,15260 9040,16650"/>
      <feature terrain="contour" points="
        55680,31760 54700,32100 53700,32420 52820,32140 52080,30870 51460,29000 51030,27100
        50850,25350 50860,23580 50970,21850 51100,20070 51330,18340 51760,17040 52480,16430
        53400,16270 54320,16230 55210,16140 56100,16180 56970,16620 57870,17590 58750,18960
        59400,20560 59760,22460 59890,24580 59810,26560 59510,28360 59000,30020 58360,31210
        57560,31710 56630,31740"/>
      <feature terrain="contour" points="
        55500,29690 54780,29940 54050,30180 53400,29970 52860,29040 52410,27670 52090,26270
        51960,24990 51960,23690 52040,22430 52140,21120 52310,19850 52630,18900 53150,18450
        53820,18330 54500,18300 55150,18240 55810,18260 56450,18580 57110,19300 57750,20300
        58230,21480 58490,22870 58580,24430 58530,25880 58310,27200 57930,28410 57460,29290
        56880,29650 56200,29680"/>
      <feature terrain="contour" points="
        55320,27620 54860,27780 54390,27930 53980,27800 53640,27210 53350,26330 53150,25450
        53060,24630 53070,23800 53120,23000 53180,22170 53290,21360 53490,20750 53820,20470
        54250,20390 54680,20370 55100,20330 55510,20350 55920,20550 56340,21010 56750,21650
        57050,22390 57220,23280 57280,24270 57240,25190 57100,26040 56870,26810 56570,27370
        56200,27600 55760,27610"/>
      <feature terrain="ridge" points="
        54660,18430 54760,20090 54920,22200 55160,23990 55360,25780 55370,27900 55320,29570"/>
      <feature terrain="contour" points="
        16680,43790 16390,44610 15870,45380 15090,45910 13910,46130 12460,46120 11040,45980
        9730,45720 8450,45330 7190,44850 5880,44280 4590,43610 3590,42850 2940,41940 2580,40930
        2590,40010 3030,39230 3830,38540 4820,38020 6020,37690 7400,37520 8840,37540 10330,37760
        11860,38160 13250,38710 14470,39430 15540,40290 16310,41160 16700,42050 16800,42950"/>
      <feature terrain="contour" points="
        14010,43070 13830,43570 13520,44030 13050,44350 12350,44480 11480,44470 10620,44390
        9840,44230 9070,44000 8320,43710 7530,43370 6750,42970 6150,42510 5770,41960 5550,41360
        5550,40810 5820,40340 6300,39930 6890,39610 7610,39410 8440,39310 9300,39320 10200,39460
        11120,39700 11950,40030 12680,40460 13320,40970 13780,41500 14020,42030 14080,42570"/>
      <feature terrain="heavy-woods" points="
        52100,5900 51870,6740 51570,7530 50990,8110 49940,8450 48610,8590 47340,8520 46210,8220
        45140,7710 44210,7150 43460,6560 42850,5920 42430,5240 42160,4480 42080,3690 42290,3000
        42920,2470 43850,2030 44910,1710 46100,1440 47410,1290 48740,1370 50190,1780 51640,2430
        52610,3180 52790,4040 52480,5000"/>
      <feature terrain="light-woods" points="
        49310,17000 49390,18010 49320,19100 49020,20040 48410,20790 47570,21390 46700,21740
        45770,21790 44800,21580 44020,21120 43510,20340 43180,19310 42990,18310 42920,17420
        42980,16560 43170,15760 43500,15020 43950,14360 44490,13860 45120,13560 45830,13430
        46520,13470 47160,13720 47770,14140 48290,14690 48740,15350 49100,16140"/>
      <feature terrain="light-woods" points="
        52480,42030 52560,42840 52450,43680 52020,44440 51120,45150 49890,45780 48620,46200
        47370,46330 46070,46250 44870,46070 43760,45830 42760,45490 41990,45020 41470,44350
        41180,43540 41320,42810 42080,42210 43250,41690 44410,41170 45390,40590 46350,40020
        47400,39650 48710,39540 50120,39630 51230,39920 51900,40480 52280,41240"/>
      <feature terrain="swamp" points="
        38200,24280 38010,25490 37620,26740 37110,27730 36490,28390 35760,28790 35070,28920
        34480,28720 33940,28250 33400,27680 32780,27110 32170,26450 31820,25640 31890,24580
        32220,23360 32600,22180 32940,21020 33320,19890 33810,19030 34530,18460 35370,18140
        36100,18240 36620,18910 37030,19990 37390,21100 37770,22130 38090,23190"/>
      <feature terrain="light-woods" points="
        27030,23800 27100,24680 27070,25630 26880,26420 26430,26980 25820,27370 25240,27520
        24720,27330 24220,26910 23790,26430 23430,25950 23140,25410 22930,24820 22850,24180
        22850,23500 22910,22770 23010,21910 23170,21000 23460,20320 23990,19970 24660,19850
        25250,19980 25680,20440 26030,21150 26330,21870 26630,22490 26870,23100"/>
      <feature terrain="forest" points="
        9890,33000 9820,33870 9500,34770 8940,35500 8040,35990 6910,36300 5800,36430 4800,36330
        3840,36050 2950,35680 2090,35250 1310,34730 840,34140 820,33460 1100,32700 1500,32040
        1960,31540 2550,31120 3230,30690 4050,30080 4970,29460 5890,29190 6810,29460 7740,30080
        8520,30770 9150,31460 9650,32210"/>
      <feature terrain="light-woods" points="
        24870,2500 24950,3050 24790,3630 24310,4090 23370,4340 22100,4460 20820,4540 19590,4640
        18350,4690 17240,4600 16240,4280 15380,3810 14900,3320 14970,2830 15430,2320 15970,1850
        16490,1450 17090,1100 17820,840 18730,660 19780,560 20770,580 21690,720 22570,960
        23330,1270 24000,1630 24550,2040"/>
      <feature terrain="rough" points="
        47940,31690 47470,32050 46870,32270 46240,32410 45590,32500 44910,32500 44280,32350
        43760,31990 43310,31470 42850,30910 42260,30310 41680,29660 41410,29080 41680,28590
        42260,28180 42880,27840 43440,27580 44040,27390 44670,27340 45370,27460 46100,27720
        46780,28090 47450,28590 48070,29210 48450,29840 48480,30490 48270,31160"/>
      <feature terrain="town" points="
        24080,9550 25860,9360 25730,8170 29130,7810 29300,9450 30590,9320 30940,12600 28670,12840
        28780,13880 25550,14220 25360,12430 24390,12530"/>
      <feature terrain="town" points="
        25950,34510 27830,34910 28080,33740 31680,34500 31330,36120 32700,36410 32020,39640
        29620,39130 29400,40150 25980,39430 26350,37660 25330,37450"/>
      <feature terrain="town" points="
        54620,37540 55550,37880 55750,37310 57530,37960 57250,38740 57920,38980 57360,40530
        56170,40100 55990,40590 54300,39980 54610,39130 54100,38950"/>
      <feature terrain="stream" points="
        37000,0 36720,880 36320,2120 35890,3560 35500,5000 35110,6430 34700,7940 34390,9480
        34300,11000 34600,12500 35170,14000 35730,15500 36000,17000 35770,18500 35230,20000
        34700,21500 34500,23000 34810,24460 35420,25910 36070,27390 36500,29000 36550,30820
        36390,32780 36230,34730 36300,36500 36740,38000 37420,39340 38080,40640 38500,42000
        38550,43610 38390,45340 38150,46910 38000,48000"/>
      <feature terrain="stream" points="
        36500,29000 37320,28650 38500,28160 39800,27580 41000,27000 42040,26340 43030,25590
        44010,24930 45000,24500 46090,24430 47250,24590 48280,24840 49000,25000"/>
      <feature terrain="road" points="
        72000,13500 68810,13740 64300,14040 60000,14000 56440,13310 53110,12300 50000,11500
        47170,11170 44570,11060 42000,11000 39380,10960 36790,10980 34300,11000 32100,10980
        30010,10960 27500,11000 24070,10890 20230,10830 17000,11500 15000,13480 13610,16190
        12000,18500 9740,20020 7260,21150 5000,22000 3000,22560 1220,22830 0,23000"/>
      <feature terrain="road" points="
        72000,33500 69370,33410 65630,33310 62000,33500 58930,34220 55960,35220 53000,36000
        49950,36330 46900,36440 44000,36500 41320,36520 38790,36480 36300,36500 33940,36690
        31620,36930 29000,37000 25790,37000 22290,36830 19000,36000 16110,34110 13440,31560
        11000,29000 8630,26410 6480,23810 5000,22000"/>
      <feature terrain="path" points="
        27500,11000 28090,13040 28910,15960 29500,19000 29670,21930 29610,24960 29500,28000
        29390,30930 29220,33850 29000,37000 28670,40930 28280,45070 28000,48000"/>
      <feature terrain="path" points="
        50000,11500 50310,13720 50740,16890 51000,20000 50830,22700 50500,25350 50500,28000
        51200,30960 52240,33930 53000,36000"/>
      <label text="Obermühl" kind="place" x="27000" y="5500"/>
      <label text="Niedermühl" kind="place" x="32500" y="43000"/>
      <label text="Wartberg" kind="land" x="12000" y="25000"/>
      <label text="Hirschrücken" kind="land" x="57000" y="18000"/>
      <label text="Mühlbach" kind="water" x="40000" y="20000"/>
    </map>
  </scenario>
  <scenario id="altenfeld" title="Counterstroke at Altenfeld" turns="10" attacker="1">
    <briefing>The next dawn. The regiment has slipped its third battalion round the flank and into Altenfeld overnight, and is waiting there for fuel. The task force has been given a fresh tank company and one chance to retake the junction from the south.</briefing>
    <option name="levels"/>
    <force side="1" edge="south" kill-points="1">
      <mission>Retake Altenfeld and cut the east road. Move by bounds, with tanks on overwatch, and let the infantry clear the town once the guns have pinned its defenders.</mission>
      <call unit="3"/>
      <call unit="7" mounted="yes"/>
      <call unit="14" mounted="yes"/>
      <call unit="21"/>
      <call unit="25"/>
      <call unit="29"/>
      <call unit="76"/>
      <call unit="78" off-board="yes"/>
      <place stand="4" x="10000" y="42000" facing="0"/>
      <place stand="5" x="13200" y="42000" facing="0"/>
      <place stand="6" x="16400" y="42000" facing="0"/>
      <place stand="22" x="52000" y="43000" facing="0"/>
      <place stand="23" x="55200" y="43000" facing="0"/>
      <place stand="24" x="58400" y="43000" facing="0"/>
      <place stand="8" x="22000" y="42000" facing="0"/>
      <place stand="9" x="25200" y="42000" facing="0"/>
      <place stand="10" x="28400" y="42000" facing="0"/>
      <place stand="11" x="22000" y="45200" facing="0" carrier="8"/>
      <place stand="12" x="25200" y="45200" facing="0" carrier="9"/>
      <place stand="13" x="28400" y="45200" facing="0" carrier="10"/>
      <place stand="15" x="39000" y="42000" facing="0"/>
      <place stand="16" x="42200" y="42000" facing="0"/>
      <place stand="17" x="45400" y="42000" facing="0"/>
      <place stand="18" x="39000" y="45200" facing="0" carrier="15"/>
      <place stand="19" x="42200" y="45200" facing="0" carrier="16"/>
      <place stand="20" x="45400" y="45200" facing="0" carrier="17"/>
      <place stand="26" x="10000" y="45400" facing="0"/>
      <place stand="27" x="13200" y="45400" facing="0"/>
      <place stand="28" x="16400" y="45400" facing="0"/>
      <place stand="30" x="4500" y="39000" facing="0"/>
      <place stand="31" x="66000" y="41000" facing="0"/>
      <place stand="77" x="33700" y="45400" facing="0"/>
      <place stand="79" x="36000" y="48000" facing="0" off-board="yes"/>
      <place stand="80" x="36000" y="48000" facing="0" off-board="yes"/>
      <place stand="81" x="36000" y="48000" facing="0" off-board="yes"/>
      <place stand="82" x="36000" y="48000" facing="0" off-board="yes"/>
    </force>
    <force side="2" edge="north" ready="yes" kill-points="3">
      <mission>Hold the junction until the fuel arrives. Stay behind the crests, and make them come into your range. Two batteries still have shells.</mission>
      <call unit="32"/>
      <call unit="42"/>
      <call unit="52"/>
      <call unit="59"/>
      <call unit="66"/>
      <call unit="73"/>
      <call unit="83"/>
      <place stand="53" x="49980" y="14870" facing="1800"/>
      <place stand="54" x="52970" y="14950" facing="1800"/>
      <place stand="55" x="55990" y="15020" facing="1800"/>
      <place stand="56" x="59060" y="14880" facing="1800"/>
      <place stand="57" x="52000" y="11000" facing="1800"/>
      <place stand="58" x="57000" y="11000" facing="1800"/>
      <place stand="43" x="8980" y="12620" facing="1800"/>
      <place stand="44" x="12080" y="12740" facing="1800"/>
      <place stand="45" x="15180" y="12860" facing="1800"/>
      <place stand="46" x="18310" y="12900" facing="1800"/>
      <place stand="47" x="21420" y="12830" facing="1800"/>
      <place stand="48" x="9000" y="9400" facing="1800"/>
      <place stand="49" x="12100" y="9400" facing="1800"/>
      <place stand="50" x="15200" y="9400" facing="1800"/>
      <place stand="51" x="18300" y="9400" facing="1800"/>
      <place stand="33" x="24000" y="5600" facing="1800"/>
      <place stand="34" x="27100" y="5600" facing="1800"/>
      <place stand="35" x="30200" y="5600" facing="1800"/>
      <place stand="36" x="33300" y="5600" facing="1800"/>
      <place stand="37" x="36400" y="5600" facing="1800"/>
      <place stand="38" x="24000" y="2500" facing="1800"/>
      <place stand="39" x="27100" y="2500" facing="1800"/>
      <place stand="40" x="30200" y="2500" facing="1800"/>
      <place stand="41" x="33300" y="2500" facing="1800"/>
      <place stand="67" x="28000" y="18400" facing="1800"/>
      <place stand="68" x="42900" y="13200" facing="1800"/>
      <place stand="69" x="42200" y="16600" facing="1800"/>
      <place stand="70" x="31930" y="19650" facing="1800"/>
      <place stand="71" x="35160" y="19810" facing="1800"/>
      <place stand="72" x="38390" y="18410" facing="1800"/>
      <place stand="60" x="31200" y="9000" facing="1800"/>
      <place stand="61" x="37600" y="8600" facing="1800"/>
      <place stand="62" x="40800" y="9600" facing="1800"/>
      <place stand="63" x="32070" y="12440" facing="1800"/>
      <place stand="64" x="35030" y="10800" facing="1800"/>
      <place stand="65" x="38700" y="13470" facing="1800"/>
      <place stand="74" x="66000" y="20000" facing="1800"/>
      <place stand="75" x="4000" y="18000" facing="1800"/>
      <place stand="84" x="40500" y="6800" facing="1800"/>
      <place stand="86" x="36000" y="0" facing="1800" off-board="yes"/>
      <place stand="87" x="36000" y="0" facing="1800" off-board="yes"/>
      <place stand="88" x="36000" y="0" facing="1800" off-board="yes"/>
      <place stand="89" x="36000" y="0" facing="1800" off-board="yes"/>
    </force>
    <objective name="Altenfeld" x="35000" y="15500" radius="4000" points="10" holder="2"/>
    <objective name="East road" x="62000" y="7000" radius="4000" points="5" holder="2"/>
    <objective name="Kirchberg" x="15000" y="13000" radius="4000" points="4" holder="2"/>
    <map width="72000" height="48000">
      <feature terrain="contour" points="
        25570,13200 25610,14430 25410,15660 24610,16690 22930,17430 20650,17970 18330,18330
        16090,18530 13790,18560 11640,18370 9570,17900 7640,17210 6230,16390 5570,15410 5440,14300
        5490,13200 5500,12100 5700,11000 6410,10080 7890,9360 9880,8820 11930,8470 13880,8380
        15880,8490 17930,8700 20230,8910 22590,9230 24360,9800 25230,10760 25520,11970"/>
      <feature terrain="contour" points="
        22750,13200 22780,14100 22630,15010 22050,15760 20810,16310 19150,16700 17440,16960
        15800,17110 14120,17130 12540,16990 11020,16650 9600,16140 8570,15540 8090,14820
        7990,14010 8030,13200 8040,12390 8180,11590 8700,10910 9780,10390 11250,9980 12750,9730
        14180,9660 15640,9750 17150,9900 18840,10060 20560,10290 21860,10710 22500,11410
        22720,12300"/>
      <feature terrain="contour" points="
        19930,13200 19950,13770 19860,14350 19490,14830 18700,15180 17640,15430 16560,15590
        15510,15690 14440,15700 13430,15610 12470,15390 11570,15070 10910,14690 10600,14230
        10540,13710 10560,13200 10570,12690 10660,12180 10990,11740 11680,11410 12610,11150
        13570,10990 14480,10950 15410,11000 16370,11100 17440,11200 18540,11350 19370,11610
        19770,12060 19910,12630"/>
      <feature terrain="ridge" points="
        8180,13000 10220,13080 12800,13180 15000,13280 17200,13340 19780,13290 21820,13230"/>
      <feature terrain="contour" points="
        63880,15200 63750,16200 63300,17210 62460,18090 61140,18840 59430,19470 57570,19920
        55480,20220 53240,20350 51260,20180 49730,19590 48470,18710 47340,17800 46130,16950
        45050,16080 44560,15200 44920,14270 45880,13330 47060,12500 48380,11810 49920,11240
        51640,10790 53610,10420 55750,10180 57730,10230 59520,10700 61170,11460 62440,12310
        63270,13220 63740,14210"/>
      <feature terrain="contour" points="
        61380,15200 61280,15940 60950,16670 60340,17320 59370,17870 58120,18330 56750,18660
        55220,18880 53580,18980 52120,18860 51000,18420 50080,17770 49250,17110 48360,16490
        47570,15850 47210,15200 47480,14520 48180,13830 49040,13220 50010,12720 51140,12300
        52400,11970 53850,11700 55410,11520 56870,11550 58180,11900 59390,12460 60330,13080
        60930,13750 61270,14470"/>
      <feature terrain="contour" points="
        58880,15200 58820,15670 58610,16140 58220,16550 57600,16900 56800,17190 55930,17400
        54960,17540 53910,17600 52990,17530 52280,17250 51690,16840 51160,16410 50590,16020
        50090,15610 49860,15200 50030,14770 50480,14330 51030,13940 51640,13620 52360,13350
        53160,13140 54080,12970 55080,12860 56010,12880 56840,13100 57610,13460 58210,13850
        58590,14270 58810,14740"/>
      <feature terrain="ridge" points="
        48300,15240 50150,15290 52500,15360 54500,15430 56500,15450 58850,15310 60700,15170"/>
      <feature terrain="contour" points="
        32970,32740 32780,33590 32230,34470 31400,35290 30250,36050 28810,36750 27230,37320
        25450,37790 23520,38140 21720,38260 20090,38100 18590,37720 17330,37240 16320,36660
        15560,35980 15190,35240 15330,34430 15860,33570 16650,32720 17660,31850 18930,30990
        20430,30330 22260,29950 24320,29770 26290,29730 28170,29810 29960,30020 31370,30420
        32280,31070 32800,31890"/>
      <feature terrain="contour" points="
        29380,33240 29270,33750 28940,34280 28440,34770 27750,35230 26890,35650 25940,35990
        24870,36270 23710,36480 22630,36560 21650,36460 20750,36230 20000,35940 19390,35600
        18930,35190 18720,34740 18800,34260 19120,33740 19590,33230 20200,32710 20960,32190
        21860,31800 22960,31570 24190,31460 25370,31440 26500,31480 27580,31610 28420,31850
        28970,32240 29280,32730"/>
      <feature terrain="ridge" points="
        18510,35040 20130,34590 22200,34110 23990,33910 25790,33780 27900,33620 29560,33490"/>
      <feature terrain="contour" points="
        60940,37260 60250,37890 59070,38410 57800,38830 56580,39160 55280,39390 53870,39510
        52250,39510 50540,39400 49000,39100 47730,38560 46640,37840 45750,37100 45000,36370
        44440,35610 44280,34910 44630,34300 45380,33730 46300,33220 47300,32700 48480,32230
        49860,31970 51560,32000 53460,32240 55250,32630 56910,33180 58460,33880 59660,34650
        60480,35510 60950,36440"/>
      <feature terrain="contour" points="
        57360,36750 56950,37130 56240,37450 55480,37700 54750,37900 53970,38040 53120,38100
        52150,38110 51120,38040 50200,37860 49440,37540 48790,37100 48250,36660 47800,36220
        47470,35770 47370,35350 47580,34980 48030,34640 48580,34330 49180,34020 49890,33740
        50720,33580 51730,33600 52880,33740 53950,33980 54950,34310 55870,34730 56590,35190
        57090,35710 57370,36270"/>
      <feature terrain="ridge" points="
        46810,35060 48340,35450 50300,35890 51980,36150 53670,36330 55670,36450 57250,36520"/>
      <feature terrain="heavy-woods" points="
        10310,27000 10270,28140 9860,29370 9180,30290 8200,30670 6960,30740 5720,30820 4500,31140
        3280,31480 2280,31410 1600,30680 1130,29550 820,28430 610,27460 540,26490 670,25520
        990,24430 1500,23340 2250,22530 3370,22120 4720,22000 5910,22180 6740,22770 7410,23670
        8090,24570 8950,25350 9820,26130"/>
      <feature terrain="light-woods" points="
        41160,31230 40970,31820 40570,32380 39990,32800 39190,33030 38210,33120 37260,33080
        36380,32900 35520,32590 34750,32200 34090,31760 33530,31250 33110,30690 32800,30020
        32640,29300 32810,28740 33520,28480 34560,28390 35590,28310 36490,28120 37380,27940
        38230,27960 39070,28290 39870,28820 40500,29390 40910,29990 41140,30630"/>
      <feature terrain="forest" points="
        70620,29000 70630,29940 70510,30910 70180,31790 69560,32610 68720,33350 67810,33780
        66780,33800 65670,33530 64770,33030 64230,32290 63890,31330 63530,30320 62910,29270
        62260,28160 62050,27120 62550,26160 63500,25260 64540,24550 65650,23970 66860,23580
        67910,23610 68720,24300 69370,25400 69890,26470 70270,27330 70510,28150"/>
      <feature terrain="light-woods" points="
        26550,21180 26490,21630 26240,22110 25930,22620 25640,23220 25290,23840 24800,24270
        24070,24390 23210,24320 22440,24180 21860,23980 21370,23710 20970,23380 20620,23000
        20350,22570 20240,22080 20310,21480 20530,20830 20960,20280 21690,19840 22620,19510
        23490,19350 24230,19460 24910,19740 25480,20070 25970,20400 26360,20770"/>
      <feature terrain="light-woods" points="
        15450,37110 15560,37670 15570,38260 15270,38690 14500,38840 13410,38830 12340,38740
        11310,38600 10290,38380 9510,38070 9060,37610 8840,37060 8730,36550 8710,36120 8800,35740
        8990,35360 9260,34900 9640,34450 10200,34180 11060,34180 12110,34360 13030,34620
        13720,34960 14290,35390 14750,35830 15100,36240 15320,36660"/>
      <feature terrain="heavy-woods" points="
        15890,2500 15540,3030 14590,3580 13440,4070 12190,4500 10750,4880 9310,5040 7940,4890
        6560,4530 5160,4190 3490,3950 1790,3720 790,3400 980,2940 1870,2390 2710,1840 3090,1240
        3430,640 4150,220 5600,80 7450,120 9150,260 10510,460 11720,750 12860,1100 14120,1520
        15310,2000"/>
      <feature terrain="rough" points="
        49680,23350 49840,23870 49800,24480 49490,25000 48790,25350 47820,25600 46900,25770
        46140,25870 45420,25880 44720,25830 43960,25740 43210,25580 42700,25330 42540,24910
        42620,24390 42830,23890 43170,23470 43640,23070 44190,22730 44830,22450 45540,22220
        46230,22110 46870,22140 47500,22290 48090,22480 48710,22710 49300,22990"/>
      <feature terrain="light-woods" points="
        61410,23880 61240,24230 60940,24560 60540,24790 60040,24880 59450,24880 58840,24810
        58140,24680 57430,24480 56880,24180 56590,23750 56480,23220 56440,22710 56420,22240
        56460,21790 56670,21450 57110,21270 57700,21200 58310,21190 58910,21210 59530,21300
        60060,21480 60470,21810 60790,22240 61040,22670 61260,23080 61400,23500"/>
      <feature terrain="town" points="
        29150,12490 32450,12660 32540,10860 38830,11190 38700,13670 41100,13790 40840,18740
        36640,18520 36560,20090 30570,19770 30710,17080 28910,16980"/>
      <feature terrain="town" points="
        13680,26330 14630,26770 14900,26190 16710,27030 16340,27830 17030,28150 16280,29750
        15080,29180 14840,29690 13120,28890 13520,28020 13010,27780"/>
      <feature terrain="stream" points="
        0,34000 1280,33830 3120,33590 5160,33310 7000,33000 8570,32720 10060,32440 11520,32060
        13000,31500 14450,30610 15880,29470 17360,28350 19000,27500 20880,27050 22940,26840
        25020,26710 27000,26500 28800,26070 30500,25530 32200,25110 34000,25000 35930,25370
        37940,26060 39980,26850 42000,27500 44000,28000 46000,28470 48000,28820 50000,29000
        52070,28760 54190,28220 56210,27820 58000,28000 59370,29080 60440,30750 61540,32550
        63000,34000 65180,35030 67810,35880 70290,36530 72000,37000"/>
      <feature terrain="road" points="
        33500,48000 33740,45930 34040,42960 34000,40000 33280,37330 32220,34670 31500,32000
        31350,29350 31540,26700 32000,24000 32780,21170 33830,18280 35000,15500 36390,12940
        37890,10500 39000,8000 39440,5070 39500,2090 39500,0"/>
      <feature terrain="road" points="
        0,22000 2300,21790 5590,21460 9000,21000 12330,20340 15780,19550 19000,18800 21810,18160
        24410,17560 27000,17000 29590,16660 32190,16360 35000,15500 38220,13540 41670,11020
        45000,9000 48110,7930 51110,7350 54000,7000 56670,6930 59220,7070 62000,7000 65560,6410
        69330,5590 72000,5000"/>
      <feature terrain="path" points="
        31500,32000 29280,31310 26110,30350 23000,29500 20220,29130 17500,28870 15000,28000
        12630,25810 10480,23020 9000,21000"/>
      <feature terrain="path" points="
        34000,40000 36890,39800 40890,39430 44000,38500 45110,36760 45330,34460 46000,32000
        47520,29370 49480,26570 52000,24000 55740,22040 60040,20300 63000,18000 63520,14300
        62700,10040 62000,7000"/>
      <label text="Altenfeld" kind="place" x="40000" y="22000"/>
      <label text="Weiler" kind="place" x="15000" y="24800"/>
      <label text="Kirchberg" kind="land" x="9000" y="16600"/>
      <label text="Steinrück" kind="land" x="55000" y="19000"/>
      <label text="Aue" kind="water" x="54000" y="30500"/>
    </map>
  </scenario>
</phaseline>
