<?xml version="1.0" encoding="UTF-8"?>
<!-- Organisation and quality from the Soviet and CIS list of A Fistful of TOWs 2, by Ty Beard. The
     book heads it 1986, and we use it from 1980. -->
<army id="soviet" name="Soviet Army" colour="red" from="1980" until="2010" supports="2"
      designators="1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th">
  <grade id="category-1" name="Category I">
    <band quality="average"/>
    <band from="1990" quality="green"/>
  </grade>
  <grade id="airborne" name="Airborne, Marine or Airmobile">
    <band quality="average"/>
  </grade>
  <grade id="other" name="Category II or III">
    <band quality="green"/>
  </grade>
  <grade id="pact-first-line" name="Polish or East German First Line">
    <band quality="average"/>
    <band from="1990" quality="green"/>
  </grade>
  <grade id="pact" name="Other Warsaw Pact">
    <band quality="green"/>
  </grade>

  <choice id="mbt" name="Tank" types="t-80u t-80u-refleks t-90 t-80b t-80 t-72b t-72a t-72 t-64b t-64 t-62 t-55"/>
  <choice id="bmp" name="BMP" types="bmp-2 bmp-3 bmp-1p bmp-1"/>
  <choice id="btr" name="BTR" types="btr-80 btr-70 btr-60"/>
  <choice id="infantry" name="Infantry" types="soviet-infantry soviet-infantry-cat1 soviet-infantry-at7 soviet-infantry-at13"/>
  <choice id="at-4" name="Missile team" types="at-4c-team at-4-team"/>
  <choice id="rockets" name="Rocket launcher" types="light-mrl medium-mrl heavy-mrl light-mrl-smoke medium-mrl-smoke heavy-mrl-smoke"/>
  <choice id="sam" name="Divisional SAM" types="sa-6 sa-8 sa-11"/>
  <choice id="sam-team" name="SAM team" types="sa-14-team sa-7-team"/>
  <choice id="army-sam" name="Army SAM" types="sa-12 sa-4"/>

  <part id="sa-9" name="SAM Platoon" echelon="platoon">
    <stands type="sa-9" lone="yes"/>
  </part>
  <part id="zsu" name="ZSU Platoon" echelon="platoon">
    <stands type="zsu-23-4" lone="yes"/>
  </part>
  <part id="brdm-scouts" name="Recon Platoon" echelon="platoon">
    <stands type="brdm-2" recon="yes" lone="yes"/>
  </part>
  <part id="bmp-scouts" name="Heavy Recon Platoon" echelon="platoon">
    <stands choice="bmp" recon="yes" lone="yes"/>
  </part>
  <part id="vasilek" name="Vasilek Battery" echelon="company">
    <stands type="vasilek" organic="yes" lone="yes"/>
    <stands choice="btr" lone="yes"/>
  </part>
  <part id="mortars" name="Mortar Battery" echelon="company">
    <stands type="towed-120-mortar" organic="yes" lone="yes"/>
    <stands type="truck" lone="yes"/>
  </part>

  <combat id="tank-battalion" name="Tank Battalion" title="Tank Battalion" echelon="battalion" attachable="yes">
    <stands count="6" choice="mbt" special="2"/>
  </combat>
  <combat id="rifle-tank-battalion" name="Tank Battalion (Motor Rifle)" title="Tank Battalion" echelon="battalion">
    <stands count="9" choice="mbt" special="3"/>
  </combat>
  <combat id="independent-tank-battalion" name="Independent Tank Battalion" title="Tank Battalion" echelon="battalion" attachable="yes">
    <stands count="9" choice="mbt"/>
  </combat>
  <combat id="bmp-battalion" name="BMP Battalion" title="Rifle Battalion" echelon="battalion" attachable="yes">
    <stands count="9" choice="bmp" special="3"/>
    <stands count="9" choice="infantry" special="3"/>
    <units entry="mortars"/>
  </combat>
  <combat id="bmp-company" name="BMP Company" echelon="company">
    <stands count="3" choice="bmp"/>
    <stands count="3" choice="infantry"/>
  </combat>
  <combat id="btr-battalion" name="BTR Battalion" title="Rifle Battalion" echelon="battalion" attachable="yes">
    <stands count="9" choice="btr" special="3"/>
    <stands count="9" choice="infantry" special="3"/>
    <stands type="towed-120-mortar" organic="yes"/>
    <stands type="truck"/>
    <stands choice="at-4"/>
    <stands choice="btr"/>
  </combat>
  <combat id="missile-battery" name="Anti-Tank Missile Battery" echelon="company" fixed="yes">
    <stands count="2" type="brdm-2-at5"/>
  </combat>
  <combat id="anti-tank-battalion" name="Anti-Tank Battalion" echelon="battalion" attachable="yes">
    <stands count="2" type="mt-12"/>
    <stands count="2" type="mt-lb"/>
    <stands count="2" type="brdm-2-at5"/>
  </combat>
  <combat id="recon-battalion" name="Recon Battalion" echelon="battalion" attachable="yes" house="yes">
    <stands choice="mbt" recon="yes"/>
    <stands count="2" choice="bmp" recon="yes"/>
    <stands count="3" type="brdm-2" recon="yes"/>
  </combat>

  <support id="towed-122-battalion" name="122mm Artillery Battalion" echelon="battalion">
    <stands count="6" type="towed-105" batteries="3" massed="yes"/>
    <stands type="observer-apc"/>
  </support>
  <support id="sp-122-battalion" name="122mm SP Artillery Battalion" echelon="battalion">
    <stands count="6" type="sp-105" batteries="3" massed="yes"/>
    <stands type="observer-apc"/>
  </support>
  <support id="sp-152-battalion" name="152mm SP Artillery Battalion" echelon="battalion">
    <stands count="6" type="sp-155" batteries="3" massed="yes"/>
    <stands type="observer-apc"/>
  </support>
  <support id="rocket-battery" name="Rocket Launcher Battery" echelon="company">
    <stands choice="rockets"/>
  </support>
  <part id="rocket-battalion" name="Rocket Launcher Battalion" echelon="battalion" house="yes">
    <stands count="3" choice="rockets" batteries="3" massed="yes"/>
    <stands type="observer-apc"/>
  </part>
  <support id="artillery-regiment" name="Artillery Regiment" echelon="regiment">
    <units count="2" entry="sp-152-battalion"/>
    <units entry="rocket-battalion"/>
  </support>
  <support id="sam-battery" name="SAM Battery" echelon="company">
    <stands choice="sam"/>
    <stands choice="sam-team"/>
    <stands type="truck"/>
  </support>
  <support id="sam-regiment" name="SAM Regiment" echelon="regiment">
    <stands count="5" choice="sam"/>
    <stands count="5" choice="sam-team"/>
    <stands count="5" type="truck"/>
  </support>
  <support id="army-sam-battery" name="Army SAM Battery" echelon="company">
    <stands choice="army-sam"/>
  </support>
  <support id="sam-battalion" name="SAM Battalion" echelon="battalion">
    <stands count="3" choice="army-sam"/>
  </support>

  <formation id="tank-regiment" name="Tank Regiment" echelon="regiment">
    <units count="3" entry="tank-battalion"/>
    <units entry="bmp-company"/>
    <units entry="brdm-scouts"/>
    <units entry="bmp-scouts"/>
    <units entry="sa-9"/>
    <units entry="zsu"/>
  </formation>
  <formation id="bmp-regiment" name="BMP Motor Rifle Regiment" echelon="regiment">
    <units count="2" entry="bmp-battalion"/>
    <units entry="rifle-tank-battalion"/>
    <units entry="sp-122-battalion"/>
    <units entry="missile-battery"/>
    <units entry="vasilek"/>
    <units entry="brdm-scouts"/>
    <units entry="bmp-scouts"/>
    <units entry="sa-9"/>
    <units entry="zsu"/>
  </formation>
  <formation id="btr-regiment" name="BTR Motor Rifle Regiment" echelon="regiment">
    <units count="3" entry="btr-battalion"/>
    <units entry="rifle-tank-battalion"/>
    <units entry="towed-122-battalion"/>
    <units entry="missile-battery"/>
    <units entry="vasilek"/>
    <units entry="brdm-scouts"/>
    <units entry="bmp-scouts"/>
    <units entry="sa-9"/>
    <units entry="zsu"/>
  </formation>
</army>
