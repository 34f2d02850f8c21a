<?xml version="1.0" encoding="UTF-8"?>
<!-- The starter campaign. Its places, units and events are invented. -->
<phaseline version="1">
  <campaign title="The Road to Altenfeld" rules="fft2" year="1991">
    <summary>September 1991, in a war that never came. A Soviet tank regiment is driving west through the Hessian hills for the road junction at Altenfeld. One American task force has two days to slow it, stop it and throw it back. Neither side has been under fire before. Each result decides where they meet next, so you fight three of the five battles.</summary>
    <policy untried-penalty="yes" by-unit="yes" experience="yes" for-fighting="2" for-kill="1" for-check="1" most-gain="4" to-average="6" to-veteran="9" to-elite="21" rout="4" rally="3" recovery="5" refund="25" top-up="50"/>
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
    <force side="1" edge="west" ready="yes" kill-points="0">
      <mission>Hold Hohenrode and the Galgenberg for as long as it pays. You will need these tanks this afternoon, so only ground scores for you, and every loss counts against you. One battery of howitzers is on call.</mission>
      <secret>Brigade will not send help before noon. Do not let the enemy learn how thin the screen is: show the tanks on the Galgenberg, and keep the missiles quiet until the range is short.</secret>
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
    <force side="2" edge="east" kill-points="8">
      <mission>Brush the screen aside and open the valley road. Close the range, and look for flanks: their tanks are hard to hurt from the front. Two batteries have come into range.</mission>
      <secret>Radio intercepts put no more than a company team ahead of you, with its tanks on the northern hill. The regiment follows in an hour, and expects to find the road open.</secret>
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
  <scenario id="erlenreuth" title="Rearguard at Erlenreuth" turns="8" attacker="2">
    <briefing>The same afternoon. Hohenrode fell too soon, and the stream line was outflanked before it was ready. The task force turns to fight behind the Otterbach, so that its fuel and ammunition can get away along the Lindenheim road.</briefing>
    <option name="levels"/>
    <force side="1" edge="west" ready="yes" kill-points="1">
      <mission>Keep the Soviets east of the Otterbach, and hold the Lindenheim road whatever else goes. The infantry belong in Erlenreuth. The guns are on the move, so you have only your mortars.</mission>
      <zone points="0,0 30000,0 30000,48000 0,48000"/>
      <call unit="3"/>
      <call unit="7"/>
      <call unit="14"/>
      <call unit="25"/>
      <call unit="29"/>
      <call unit="76"/>
    </force>
    <force side="2" edge="east" kill-points="4">
      <mission>They are off balance: do not give them time. The central ridge hides you as far as the stream. Cross on both sides of Erlenreuth, and cut the road behind it.</mission>
      <call unit="32"/>
      <call unit="59" mounted="yes"/>
      <call unit="66" mounted="yes"/>
      <call unit="73"/>
      <call unit="83"/>
    </force>
    <objective name="Erlenreuth" x="27000" y="28000" radius="4000" points="6" holder="1"/>
    <objective name="North bridge" x="38000" y="13000" radius="4000" points="5" holder="1"/>
    <objective name="Lindenheim road" x="18000" y="16000" radius="4000" points="7" holder="1"/>
    <map width="72000" height="48000">
      <feature terrain="contour" points="50918,18066 52210,18678 52620,19642 51812,20751 50192,21720 48494,22488 47090,23252 45765,24167 44135,25084 42210,25610 40445,25489 39225,24878 38409,24226 37470,23860 36098,23717 34585,23460 33587,22840 33516,21901 34217,20873 35199,19914 36127,19008 37042,18069 38181,17094 39682,16186 41487,15472 43416,15045 45247,14977 46728,15308 47676,15965 48171,16728 48632,17338 49533,17717"/>
      <feature terrain="ridge" points="38079,21673 40117,21813 41484,21615 42861,21126 44133,20699 45300,20336 46502,20284 48357,20675"/>
      <feature terrain="contour" points="25523,38245 24988,39720 23421,40663 21296,40939 19344,40921 17850,41148 16484,41778 14808,42415 12807,42515 10846,41896 9211,40806 7868,39575 6705,38302 5858,36938 5594,35524 5871,34210 6210,32998 6179,31629 5977,29903 6375,28111 7952,27000 10433,27155 12909,28377 14725,29765 16074,30491 17636,30495 19721,30420 21891,30922 23477,32097 24302,33590 24775,35100 25258,36633"/>
      <feature terrain="contour" points="20541,36502 20274,37239 19490,37711 18428,37849 17452,37840 16705,37953 16022,38268 15184,38587 14183,38637 13203,38327 12385,37782 11714,37167 11132,36530 10709,35848 10577,35141 10715,34484 10885,33878 10869,33194 10768,32331 10967,31435 11756,30879 12996,30957 14234,31568 15142,32262 15817,32625 16598,32627 17640,32589 18725,32840 19518,33428 19931,34174 20167,34929 20409,35696"/>
      <feature terrain="contour" points="33675,892 32789,1817 32097,2961 31769,4180 31749,5285 31792,6286 31724,7352 31631,8560 31780,9718 32354,10482 33281,10677 34325,10463 35334,10162 36342,9925 37438,9595 38580,8888 39549,7713 40119,6273 40264,4897 40176,3777 40113,2864 40232,1953 40516,866 40712,0 34641,0 34546,103"/>
      <feature terrain="ridge" points="38393,2497 37575,3192 37160,3774 36875,4475 36492,5343 36011,6379 35311,7113 33933,7759"/>
      <feature terrain="contour" points="59784,45355 59620,43737 58513,42594 57163,41853 56060,41150 55113,40334 53926,39732 52375,39839 50781,40744 49519,41942 48531,42778 47358,43070 45693,43243 43807,43866 42347,45103 41733,46640 41779,48000 57509,48000 58744,47077"/>
      <feature terrain="contour" points="60515,8669 61664,8934 62800,9042 63951,9361 64976,10092 65782,11131 66437,12280 67057,13482 67612,14807 67930,16288 67867,17819 67442,19270 66784,20599 65960,21830 64936,22893 63683,23594 62289,23772 60915,23464 59663,22854 58547,22077 57596,21109 56929,19896 56636,18538 56569,17257 56356,16130 55715,14917 54800,13280 54189,11206 54453,9189 55686,7909 57444,7662 59145,8122"/>
      <feature terrain="contour" points="60788,12193 61362,12326 61930,12380 62506,12539 63018,12905 63421,13424 63749,13999 64059,14600 64336,15262 64495,16003 64464,16768 64251,17494 63922,18158 63510,18774 62998,19305 62372,19656 61675,19745 60988,19591 60362,19286 59804,18897 59328,18413 58995,17807 58848,17128 58815,16487 58708,15924 58388,15317 57930,14499 57625,13462 57757,12453 58373,11813 59252,11690 60103,11920"/>
      <feature terrain="stream" points="44068,0 44037,482 43733,1925 43720,2407 43823,2890 44210,3830 44394,4726 44364,5193 44040,6025 43723,6400 43007,7001 42638,7611 42295,8653 42161,9421 42151,9853 41929,10598 41463,11159 40824,11574 39309,12011 38730,12366 38451,12591 37982,13137 37579,13893 37333,14251 37045,14509 36381,14833 34952,15020 34567,15154 34266,15383 34023,15703 33699,16607 33604,17111 32878,18315 31240,19376 30607,20070 30484,20503 30375,21274 30555,22131 30959,23211 31455,23848 31592,24220 31616,24665 31476,25713 31214,26253 31122,26765 31201,27704 31769,29117 32107,29577 32314,30046 32367,30539 32305,31022 31618,32445 31460,33387 31516,34323 32415,36184 32489,36680 32462,37665 31528,39633 31503,40125 31653,40618 32298,42094 32499,43078 32341,44063 31800,45047 31714,45539 31668,46031 31976,47508 32000,48000"/>
      <feature terrain="stream" points="72000,23263 71547,23473 70081,23895 69657,24161 69304,24561 68666,25495 68248,25772 67751,25896 66647,25934 65220,26165 63976,26804 63634,27238 62888,27916 62021,28228 61501,28194 59986,27732 59048,27793 58165,28205 57746,28557 56853,29013 55917,29200 55449,29184 54492,28760 53541,28445 52609,28426 51705,28841 49857,29418 49393,29497 48929,29468 48464,29346 48000,29043 47536,28895 47071,28618 46607,28501 45679,28724 45214,28894 44297,29436 43839,29510 42919,29293 42458,29006 41538,28798 41077,28599 40618,28556 39697,28686 37932,29611 37485,29649 37034,29600 35637,29029 34693,28924 33754,29175 33059,29741 32317,30073"/>
      <feature terrain="town" points="12595,10637 12257,8825 14479,6282 17477,5960 19146,6811 19057,8105 17136,10285 13644,11089"/>
      <feature terrain="town" points="54055,6793 52849,7243 51211,7125 50046,6091 50019,4629 50768,4230 52272,3778 53671,4760"/>
      <feature terrain="town" points="63809,41512 62404,39293 63348,37262 65173,36730 65932,38812 65206,40421"/>
      <feature terrain="town" points="26627,30715 25602,29680 25533,27868 25820,26580 26925,26013 28231,26956 28755,28663 28041,29823"/>
      <feature terrain="road" points="15702,8525 13057,6542 11194,5661 9231,5220 6187,5000 0,5000"/>
      <feature terrain="road" points="15702,8525 16433,9917 16820,11098 17107,12533 17375,14375 17625,16625 17938,18563 18313,20188 18750,21500 19250,22500 20188,23813 21563,25438 23375,27375 25625,29625 28438,31313 31813,32438 35750,33000 40250,33000 44000,33188 47000,33563 49250,34125 50750,34875 53063,35438 56188,35813 61313,36000 72000,36000"/>
      <feature terrain="road" points="52037,5511 49766,8036 48257,9346 46752,10282 45000,11125 43000,11875 40562,12500 37687,13000 34375,13375 30625,13625 27562,13687 25187,13562 23500,13250 22500,12750 21502,12387 20507,12161 19267,12084 17039,12192"/>
      <feature terrain="road" points="64168,39121 64000,36000"/>
      <feature terrain="road" points="27144,28364 25500,29500"/>
      <feature terrain="road" points="52037,5511 52000,0"/>
      <feature terrain="road" points="64168,39121 64000,48000"/>
      <feature terrain="forest" points="28551,33282 29208,33787 29288,34768 29024,35873 28734,36903 28493,37904 28118,38965 27424,40012 26450,40856 25412,41403 24479,41743 23660,42020 22892,42260 22163,42385 21482,42392 20765,42404 19857,42508 18754,42565 17755,42256 17318,41388 17689,40114 18670,38818 19794,37769 20723,36939 21468,36161 22225,35417 23075,34884 23905,34684 24621,34655 25338,34460 26271,33961 27443,33418"/>
      <feature terrain="heavy-woods" points="62141,13360 62096,12570 62394,11890 63079,11538 63974,11547 64873,11772 65707,12038 66523,12280 67382,12545 68294,12918 69212,13455 70039,14173 70631,15037 70829,15943 70554,16733 69905,17281 69132,17594 68474,17816 67991,18103 67565,18484 67034,18854 66341,19090 65513,19161 64574,19108 63519,18924 62410,18507 61469,17777 60991,16813 61099,15847 61594,15094 62072,14553 62239,14033"/>
      <feature terrain="heavy-woods" points="63775,1264 63761,2113 63825,2926 64014,3683 64370,4314 64842,4765 65314,5114 65723,5546 66133,6184 66682,6929 67429,7480 68278,7547 69031,7048 69538,6142 69768,5087 69787,4088 69696,3231 69585,2510 69526,1862 69550,1178 69605,367 69586,0 64030,0 63893,384"/>
      <feature terrain="heavy-woods" points="22971,23892 22479,23782 21991,23583 21535,23167 21107,22638 20619,22119 20007,21519 19373,20616 18960,19348 18948,17949 19303,16737 19833,15835 20375,15161 20915,14664 21488,14460 22067,14638 22568,15000 23003,15122 23520,14790 24247,14309 25078,14305 25693,15136 25841,16548 25612,17961 25377,19057 25432,20037 25716,21265 25878,22740 25622,24005 24972,24597 24192,24504 23513,24141"/>
      <feature terrain="heavy-woods" points="45708,46840 45352,45951 45195,45182 45297,44372 45367,43403 45063,42354 44255,41429 43079,40798 41763,40511 40497,40525 39385,40758 38449,41112 37629,41481 36821,41820 35979,42183 35213,42689 34735,43402 34664,44250 34877,45111 35120,45958 35285,46884 35562,47941 35602,48000 45769,48000 45861,47828"/>
      <feature terrain="heavy-woods" points="8579,46904 8096,45890 7391,45183 6805,44719 6486,44224 6319,43503 6084,42613 5650,41778 5026,41193 4295,40922 3540,40968 2845,41345 2307,42045 1993,42959 1866,43913 1810,44780 1730,45576 1658,46385 1712,47225 1959,48000 8554,48000 8562,47986"/>
      <feature terrain="heavy-woods" points="15306,25677 16249,25888 16658,26596 16371,27587 15659,28519 14996,29245 14649,29910 14487,30723 14168,31676 13493,32503 12571,32925 11655,32907 10902,32657 10277,32409 9687,32224 9116,32007 8625,31671 8237,31217 7904,30691 7591,30086 7366,29355 7376,28492 7712,27583 8340,26752 9148,26082 10033,25613 10921,25388 11727,25442 12374,25710 12886,25981 13447,26031 14259,25842"/>
      <feature terrain="light-woods" points="63265,24106 62733,24530 62067,24715 61396,24742 60765,24669 60180,24482 59673,24167 59263,23778 58902,23409 58501,23086 58055,22729 57706,22252 57637,21689 57877,21172 58233,20770 58456,20381 58482,19815 58503,19026 58780,18231 59392,17767 60171,17821 60876,18293 61387,18910 61744,19468 62026,19927 62253,20349 62409,20767 62546,21169 62760,21578 63087,22075 63405,22724 63506,23457"/>
      <feature terrain="light-woods" points="43106,37414 43175,36614 43613,35942 44259,35450 44984,35119 45738,34937 46494,34932 47204,35119 47813,35446 48321,35809 48793,36127 49310,36405 49897,36716 50498,37149 51004,37743 51288,38470 51258,39236 50896,39914 50292,40410 49607,40727 48981,40976 48429,41297 47846,41708 47131,42044 46334,42062 45648,41647 45246,40923 45103,40174 44987,39607 44655,39208 44073,38790 43459,38188"/>
      <feature terrain="light-woods" points="71343,44639 70773,44082 70001,43498 69002,43118 67992,43153 67271,43618 66963,44299 66893,44911 66746,45313 66354,45573 65832,45859 65454,46272 65408,46779 65672,47299 66100,47788 66316,48000 72000,48000 72000,45194 71864,45091"/>
      <feature terrain="light-woods" points="3465,37334 3559,36818 4050,36406 4802,36200 5513,36151 5964,36053 6222,35717 6554,35172 7148,34676 7927,34500 8652,34707 9184,35130 9599,35561 10034,35939 10454,36343 10645,36831 10438,37334 9930,37734 9419,38014 9134,38294 9035,38699 8882,39211 8485,39669 7857,39912 7148,39912 6481,39758 5882,39544 5333,39299 4838,39005 4406,38659 4020,38271 3675,37834"/>
      <feature terrain="light-woods" points="28314,1112 27894,1407 27381,1645 26875,1997 26493,2500 26239,3104 26060,3774 25980,4515 26118,5267 26557,5888 27222,6266 27934,6450 28584,6610 29214,6839 29904,7022 30615,6931 31185,6476 31515,5810 31707,5184 31965,4703 32371,4266 32773,3724 32940,3070 32808,2414 32521,1813 32244,1189 31961,458 31676,0 29140,0 28690,598"/>
      <feature terrain="light-woods" points="585,17171 627,16804 597,16429 663,16014 991,15597 1584,15251 2291,15004 2975,14786 3648,14503 4443,14134 5434,13784 6519,13618 7455,13743 8018,14145 8129,14709 7868,15297 7413,15807 6960,16204 6660,16518 6560,16826 6569,17210 6485,17699 6127,18235 5445,18699 4547,18999 3593,19121 2686,19112 1854,19011 1140,18809 638,18481 427,18048 466,17587"/>
      <feature terrain="light-woods" points="55665,44160 55682,43770 55949,43403 56358,43086 56774,42783 57167,42435 57646,42038 58335,41707 59195,41602 60013,41800 60574,42218 60863,42670 61057,43010 61342,43231 61746,43422 62141,43664 62414,43972 62566,44327 62658,44732 62666,45200 62451,45694 61898,46103 61053,46298 60124,46239 59318,46009 58705,45745 58211,45538 57733,45389 57234,45248 56734,45068 56270,44829 55887,44524"/>
      <feature terrain="swamp" points="65885,26829 66342,26730 66787,26668 67188,26494 67652,26274 68262,26242 68940,26569 69513,27196 69896,27901 70180,28515 70505,29045 70871,29592 71108,30168 71044,30653 70702,30935 70288,31060 70012,31224 69903,31587 69807,32125 69540,32642 69029,32925 68341,32861 67607,32461 66974,31810 66555,31038 66396,30296 66415,29703 66424,29260 66259,28842 65928,28318 65632,27698 65600,27146"/>
      <feature terrain="rough" points="715,26727 1122,26947 1531,27073 1919,27144 2280,27233 2661,27382 3109,27531 3605,27540 4042,27317 4335,26908 4506,26446 4687,26020 4969,25592 5287,25070 5443,24450 5276,23859 4795,23469 4175,23340 3600,23382 3147,23450 2782,23471 2441,23457 2086,23444 1691,23446 1225,23468 681,23564 125,23818 0,23951 0,26067 318,26415"/>
      <label text="Hill 241" kind="land" x="15559" y="34758"/>
      <label text="Hill 254" kind="land" x="50759" y="43866"/>
      <label text="Hill 251" kind="land" x="61060" y="15717"/>
      <label text="Otterbach" kind="water" x="40824" y="11574"/>
      <label text="Lindenheim" kind="place" x="15702" y="5210"/>
      <label text="Haselreuth" kind="place" x="52037" y="3028"/>
      <label text="Weidenrode" kind="place" x="64168" y="35980"/>
      <label text="Erlenreuth" kind="place" x="27144" y="25263"/>
    </map>
  </scenario>
  <scenario id="rothenreuth" title="Last Ditch at Rothenreuth" turns="10" attacker="2">
    <briefing>The next dawn. Rothenreuth is the last village before Altenfeld. The regiment has brought up its third battalion, and means to be on the junction by noon. A fresh tank company has reached the task force in the night, and nothing else is coming.</briefing>
    <option name="levels"/>
    <force side="1" edge="west" ready="yes" kill-points="1">
      <mission>There is no line behind this one. Hold the road fork and both villages. Everything that you have left is here, and both batteries are on call.</mission>
      <zone points="0,0 38000,0 38000,48000 0,48000"/>
      <call unit="3"/>
      <call unit="7"/>
      <call unit="14"/>
      <call unit="21"/>
      <call unit="25"/>
      <call unit="29"/>
      <call unit="76"/>
      <call unit="78" off-board="yes"/>
    </force>
    <force side="2" edge="east" kill-points="3">
      <mission>One more push. Shell the villages, and use the eastern ridge and the woods to bring all three battalions into range together. Take the road fork.</mission>
      <call unit="32"/>
      <call unit="42"/>
      <call unit="52"/>
      <call unit="59" mounted="yes"/>
      <call unit="66" mounted="yes"/>
      <call unit="73"/>
      <call unit="83"/>
      <call unit="85" off-board="yes"/>
    </force>
    <objective name="Rothenreuth" x="24000" y="14000" radius="4000" points="8" holder="1"/>
    <objective name="Road fork" x="36000" y="21000" radius="4000" points="7" holder="1"/>
    <objective name="Eschenhausen" x="23000" y="39000" radius="4000" points="5" holder="1"/>
    <map width="72000" height="48000">
      <feature terrain="contour" points="8532,2413 7773,3921 7386,5449 7153,6844 6821,8183 6377,9640 6068,11243 6149,12824 6672,14205 7521,15366 8617,16345 9985,17029 11620,17145 13353,16502 14926,15211 16192,13627 17192,12041 17989,10505 18504,8969 18590,7493 18320,6228 18073,5138 18255,3868 18851,2028 19265,0 10889,0 9636,1112"/>
      <feature terrain="ridge" points="16398,3939 15169,5446 14410,6598 13711,7897 13020,9156 12337,10375 11593,11365 10384,12506"/>
      <feature terrain="contour" points="35261,46044 36903,44995 38773,43557 40299,41738 40890,39972 40390,38755 39183,38240 37871,38170 36873,38125 36251,37817 35805,37211 35248,36486 34346,35941 33021,35886 31397,36512 29757,37761 28356,39353 27246,40984 26293,42537 25409,44066 24744,45582 24609,46898 25124,47763 25650,48000 33087,48000 33970,47072"/>
      <feature terrain="contour" points="52905,24307 54075,23165 55571,22594 57139,22886 58500,23915 59530,25363 60201,26992 60462,28681 60267,30288 59734,31648 59183,32728 58909,33751 58916,35014 58883,36577 58452,38148 57516,39338 56237,39986 54817,40207 53349,40136 51888,39693 50612,38703 49762,37191 49406,35489 49285,33963 49031,32676 48545,31393 48145,29934 48270,28457 49047,27326 50168,26672 51208,26196 52044,25447"/>
      <feature terrain="ridge" points="53309,36299 54033,34110 54429,32827 54740,31722 54891,30719 54884,29818 54852,28526 54766,26000"/>
      <feature terrain="contour" points="33083,7548 34015,6870 35124,6430 36182,5993 37188,5322 38418,4502 40123,3998 42149,4315 43970,5539 45168,7237 45864,8834 46626,10106 47857,11296 49300,12720 50176,14335 49865,15713 48455,16459 46647,16618 45145,16643 44134,16983 43281,17702 42153,18478 40578,18895 38689,18731 36751,17993 35002,16814 33627,15355 32732,13788 32297,12273 32178,10895 32244,9643 32503,8506"/>
      <feature terrain="contour" points="37130,9498 37596,9159 38151,8939 38680,8720 39183,8385 39798,7975 40650,7723 41663,7881 42574,8493 43173,9342 43521,10141 43902,10777 44517,11372 45239,12084 45677,12891 45521,13580 44816,13953 43912,14033 43161,14045 42656,14215 42229,14575 41665,14963 40878,15171 39933,15089 38964,14720 38090,14131 37402,13401 36955,12618 36737,11860 36678,11171 36711,10545 36840,9977"/>
      <feature terrain="contour" points="5538,47793 7753,46993 9276,45992 10596,45322 11889,44803 12786,43981 12971,42755 12762,41467 12886,40392 13650,39359 14473,37952 14389,36072 12957,34115 10609,32568 8101,31508 5795,30619 3555,29680 1243,28898 0,28774 0,45911 2611,47513"/>
      <feature terrain="stream" points="56824,0 56921,460 57055,1888 57242,2334 58089,3379 58692,3796 59081,4286 59519,5231 59668,6053 59805,6490 60034,6877 60533,7521 61579,8303 62088,8573 62431,8935 62701,9337 62926,9775 63066,10217 63104,11198 63048,11726 63148,12553 63482,13340 64234,14442 64629,14865 64872,15317 64979,15793 64970,16287 64867,16799 64426,17813 64331,18296 64369,18769 64554,19231 65123,20140 65289,20614 65495,21563 65486,22031 65382,22500 65139,22969 64592,24387 64536,24859 64604,25313 64801,25757 65530,27086 65745,27931 65706,28382 65119,29805 65088,30286 65194,30732 65582,31512 66651,32456 66938,32781 67133,33152 67289,33589 67338,34122 67056,36151 67096,36607 67223,37049 68071,38345 68312,38815 68391,39293 68260,40269 67952,40769 67535,41732 67523,42214 67956,43179 68242,43661 68489,44625 68477,45107 67962,46554 67924,47518 68000,48000"/>
      <feature terrain="stream" points="72000,38311 71513,38287 70537,38114 70052,38107 69095,38456 68610,38493 68124,38449"/>
      <feature terrain="town" points="25047,18854 22298,16485 22027,13969 23559,11121 25272,11238 26858,12801 26532,17723"/>
      <feature terrain="town" points="50886,7723 52171,6732 54231,6975 55296,7970 54933,9570 52811,9853 51688,9246"/>
      <feature terrain="town" points="63959,38653 62137,38987 60470,38005 60205,36012 62146,36059 63145,37022"/>
      <feature terrain="town" points="24005,37444 24675,38937 23475,40788 21770,41361 20666,41425 20459,40072 20885,38491 22834,37199"/>
      <feature terrain="road" points="24443,14988 17444,18370 13583,19873 10528,20624 6750,21000 0,21000"/>
      <feature terrain="road" points="24443,14988 31507,18932 35396,20685 38465,21562 41500,22000 44500,22000 47625,21625 50875,20875 54250,19750 57750,18250 60563,16937 62688,15812 64125,14875 64875,14125 65813,13562 66938,13187 68625,13000 72000,13000"/>
      <feature terrain="road" points="53091,8293 54165,8691 54955,9180 55818,9893 56875,10875 58125,12125 59143,13222 59930,14166 60565,15116 61292,16551"/>
      <feature terrain="road" points="62082,37500 65411,33844 66884,31099 67611,28046 67955,23160 67898,13081"/>
      <feature terrain="road" points="22567,39312 26186,36324 28129,34134 29602,31747 31343,27969 34354,20215"/>
      <feature terrain="road" points="53091,8293 53000,0"/>
      <feature terrain="road" points="22567,39312 21686,41387 21294,42621 21098,43707 21000,45188 21000,48000"/>
      <feature terrain="forest" points="43920,29859 44248,31081 44169,32349 44028,33508 43927,34624 43634,35741 42884,36688 41719,37214 40492,37301 39523,37270 38808,37543 38057,38268 36995,39193 35613,39870 34151,39975 32909,39443 32100,38415 31828,37107 32079,35749 32689,34544 33365,33570 33853,32726 34143,31825 34483,30819 35143,29913 36140,29406 37236,29372 38219,29532 39145,29496 40248,29169 41616,28869 42980,29044"/>
      <feature terrain="heavy-woods" points="41659,11572 40979,11338 40322,10936 39855,10279 39716,9378 39936,8331 40433,7242 41111,6159 41949,5102 42974,4170 44144,3565 45276,3470 46159,3854 46754,4414 47259,4785 47943,4832 48861,4762 49758,4932 50269,5535 50245,6462 49869,7463 49463,8410 49174,9386 48856,10522 48247,11763 47238,12838 45990,13447 44798,13483 43875,13094 43235,12554 42747,12089 42253,11779"/>
      <feature terrain="heavy-woods" points="29647,5348 29250,5967 29053,6673 28884,7533 28389,8355 27436,8825 26225,8795 25064,8393 24103,7870 23313,7368 22641,6875 22083,6355 21579,5839 20951,5340 20084,4762 19168,3976 18678,3016 18989,2143 20014,1627 21244,1457 22221,1327 22919,952 23651,398 24637,50 25727,231 26606,883 27193,1644 27740,2222 28503,2650 29385,3159 29987,3865 30027,4651"/>
      <feature terrain="heavy-woods" points="50992,46059 50498,44999 49888,44160 49342,43477 48884,42701 48394,41720 47786,40747 47125,40166 46564,40183 46190,40675 45971,41355 45831,42039 45746,42718 45728,43434 45755,44165 45749,44898 45687,45731 45678,46802 45889,48000 51083,48000 51185,47138"/>
      <feature terrain="heavy-woods" points="1043,8980 1758,9072 2417,9122 3056,9166 3713,9167 4419,9126 5235,9061 6210,8915 7233,8512 7962,7726 8016,6674 7322,5703 6259,5090 5396,4767 5041,4388 5013,3697 4880,2820 4389,2155 3636,1968 2867,2143 2158,2336 1386,2366 470,2398 0,2575 0,8427 325,8725"/>
      <feature terrain="heavy-woods" points="22235,20943 21930,20269 22220,19823 22994,19708 23939,19831 24828,20021 25639,20181 26449,20352 27281,20625 28056,21032 28693,21519 29192,22018 29605,22504 29949,22982 30184,23455 30275,23905 30232,24321 30093,24712 29848,25076 29441,25373 28838,25542 28078,25558 27236,25454 26352,25267 25439,24984 24567,24561 23908,23994 23617,23387 23652,22876 23722,22492 23495,22125 22903,21617"/>
      <feature terrain="heavy-woods" points="7118,31207 7176,30561 7221,29989 7371,29397 7790,28759 8437,28180 9057,27740 9444,27332 9675,26723 10045,25820 10751,24831 11694,24127 12581,23939 13210,24188 13602,24615 13891,25031 14123,25432 14242,25889 14207,26417 14083,26961 13951,27505 13780,28087 13439,28717 12866,29306 12166,29744 11505,30065 10905,30455 10220,31064 9327,31792 8338,32311 7549,32339 7165,31884"/>
      <feature terrain="light-woods" points="37006,5880 37333,6063 37504,6479 37545,7011 37580,7518 37707,7993 37863,8567 37864,9319 37576,10141 37038,10809 36430,11197 35902,11395 35470,11602 35053,11915 34600,12240 34145,12410 33753,12347 33445,12107 33200,11769 33011,11346 32925,10810 32983,10172 33162,9496 33393,8832 33634,8159 33922,7446 34318,6752 34817,6223 35339,5960 35802,5912 36207,5918 36605,5882"/>
      <feature terrain="light-woods" points="521,45654 704,46072 854,46630 1130,47236 1588,47704 2155,47911 2725,47888 3260,47759 3779,47584 4265,47313 4615,46866 4716,46255 4553,45604 4246,45048 3977,44622 3848,44246 3837,43801 3827,43228 3693,42561 3360,41915 2838,41438 2212,41258 1614,41411 1146,41811 814,42278 525,42667 181,42966 0,43118 0,45081 199,45297"/>
      <feature terrain="light-woods" points="39054,40170 39849,40049 40525,40376 40905,41097 40973,41977 40865,42806 40737,43518 40654,44166 40588,44822 40479,45524 40261,46259 39877,46949 39306,47440 38621,47579 37966,47351 37446,46962 37002,46715 36451,46757 35672,46923 34797,46863 34145,46349 33978,45472 34269,44531 34748,43747 35145,43116 35415,42511 35704,41905 36140,41417 36695,41156 37250,41046 37769,40881 38341,40544"/>
      <feature terrain="light-woods" points="47746,28020 47555,28361 47267,28649 46840,28741 46328,28593 45813,28306 45302,28009 44743,27713 44139,27313 43628,26733 43400,26056 43499,25464 43751,25043 43893,24688 43826,24221 43698,23620 43760,23080 44123,22849 44674,22977 45223,23278 45683,23507 46127,23584 46656,23644 47262,23869 47836,24329 48269,24948 48523,25605 48620,26218 48579,26746 48415,27163 48175,27471 47937,27729"/>
      <feature terrain="light-woods" points="17917,32758 18191,32417 18473,32094 18765,31754 19163,31444 19723,31258 20394,31238 21090,31338 21777,31495 22462,31704 23099,32016 23583,32442 23875,32917 24090,33368 24408,33811 24839,34324 25130,34908 24952,35408 24235,35620 23277,35511 22487,35304 22023,35309 21679,35639 21143,36092 20336,36328 19477,36156 18835,35662 18472,35071 18242,34539 18010,34070 17807,33612 17759,33159"/>
      <feature terrain="light-woods" points="16222,47315 16699,46768 17080,46058 17196,45268 17011,44567 16650,44038 16276,43614 15933,43203 15553,42850 15079,42713 14564,42870 14099,43183 13683,43412 13215,43471 12634,43534 12045,43856 11662,44496 11589,45274 11699,45976 11752,46583 11645,47246 11517,48000 15555,48000 15785,47753"/>
      <feature terrain="light-woods" points="11312,40911 10882,40721 10580,40365 10515,39849 10733,39256 11149,38708 11585,38264 11908,37860 12144,37379 12437,36803 12894,36283 13463,36036 13976,36143 14330,36464 14589,36745 14914,36836 15384,36810 15903,36864 16279,37138 16396,37611 16284,38170 16055,38726 15778,39260 15439,39771 15005,40220 14497,40542 13982,40717 13513,40793 13091,40843 12676,40904 12241,40962 11780,40978"/>
      <feature terrain="swamp" points="59810,32206 59967,31907 60111,31606 60271,31284 60520,30966 60923,30736 61452,30675 62001,30788 62481,30973 62921,31102 63443,31137 64116,31169 64842,31336 65383,31699 65547,32184 65331,32653 64908,33013 64484,33270 64148,33482 63869,33686 63583,33881 63258,34058 62888,34229 62451,34405 61913,34555 61281,34603 60636,34482 60095,34187 59741,33778 59582,33333 59574,32911 59665,32535"/>
      <feature terrain="rough" points="57636,14378 57573,14785 57224,15112 56730,15329 56231,15469 55765,15572 55314,15641 54865,15669 54414,15679 53927,15708 53349,15746 52686,15709 52069,15510 51677,15142 51585,14698 51693,14277 51835,13912 51945,13569 52108,13240 52429,12974 52892,12824 53376,12760 53790,12670 54190,12481 54690,12252 55306,12146 55901,12278 56316,12615 56544,13008 56739,13350 57039,13648 57403,13979"/>
      <label text="Hill 249" kind="land" x="32750" y="41943"/>
      <label text="Hill 263" kind="land" x="41177" y="11447"/>
      <label text="Hill 266" kind="land" x="7237" y="38284"/>
      <label text="Auerbach" kind="water" x="63066" y="10217"/>
      <label text="Rothenreuth" kind="place" x="24443" y="10371"/>
      <label text="Weidenfeld" kind="place" x="53091" y="5982"/>
      <label text="Erlenreuth" kind="place" x="62082" y="35262"/>
      <label text="Eschenhausen" kind="place" x="22567" y="36449"/>
    </map>
  </scenario>
  <course>
    <ending id="held" title="The Road Is Held" winner="1">
      <summary>By evening the junction is American again, and the regiment is digging in among the hills that it crossed two days ago. The division behind it has to look for another road west.</summary>
    </ending>
    <ending id="stalemate" title="Fought to a Standstill">
      <summary>Neither side has the tanks for another attack. They watch each other across the fields of Altenfeld, and leave the staffs to argue over who had the better of it.</summary>
    </ending>
    <ending id="breakthrough" title="Breakthrough" winner="2">
      <summary>The first Soviet tanks pass the Altenfeld signpost at eleven. What is left of the task force slips away along forest tracks, and the road to the west is open.</summary>
    </ending>
    <fork scenario="hohenrode">
      <sequel from="first-decisive" to="first-clear" next="muehlbach" first-points="60"/>
      <sequel from="first-narrow" to="draw" next="muehlbach"/>
      <sequel from="second-narrow" to="second-narrow" next="erlenreuth"/>
      <sequel from="second-clear" to="second-decisive" next="erlenreuth" second-points="60"/>
    </fork>
    <fork scenario="muehlbach">
      <sequel from="first-decisive" to="draw" next="altenfeld" first-unit="21" second-unit="52"/>
      <sequel from="second-narrow" to="second-decisive" next="rothenreuth" first-unit="21" second-unit="52"/>
    </fork>
    <fork scenario="erlenreuth">
      <sequel from="first-decisive" to="first-narrow" next="altenfeld" first-unit="21" second-unit="52"/>
      <sequel from="draw" to="second-decisive" next="rothenreuth" first-unit="21" second-unit="52"/>
    </fork>
    <fork scenario="altenfeld">
      <sequel from="first-decisive" to="first-narrow" next="held"/>
      <sequel from="draw" to="second-decisive" next="stalemate"/>
    </fork>
    <fork scenario="rothenreuth">
      <sequel from="first-decisive" to="draw" next="stalemate"/>
      <sequel from="second-narrow" to="second-decisive" next="breakthrough"/>
    </fork>
  </course>
</phaseline>
