<?xml version="1.0" encoding="UTF-8"?>
<!-- Organisation and quality from the US list of A Fistful of TOWs 2, by Ty Beard. -->
<army id="us" name="US Army" colour="blue" from="1980" until="2010" supports="2"
      designators="A B C D E F G H I K L M N O P Q R S T">
  <grade id="regular" name="Regular Army">
    <band quality="average"/>
    <band from="1970" quality="green"/>
    <band from="1982" quality="average"/>
    <band from="1989" quality="veteran"/>
    <band from="1995" quality="average"/>
  </grade>
  <grade id="reserve" name="Reserve and National Guard" reserve="yes">
    <band quality="average"/>
    <band from="1970" quality="green"/>
    <band from="1982" quality="average"/>
  </grade>

  <choice id="mbt" name="Tank" types="m1a2 m1a1 m1 m60a3 m60 m48 m551"/>
  <choice id="ifv" name="Infantry carrier" types="m2a3 m2a2 m2 m113"/>
  <choice id="cfv" name="Scout vehicle" types="m3a3 m3a2 m3 m113 m114"/>
  <choice id="tank-destroyer" name="Anti-tank vehicle" types="m901 m150"/>
  <choice id="wheeled" name="Light vehicle" types="hmmwv jeep"/>
  <choice id="wheeled-tow" name="Light TOW vehicle" types="hmmwv-tow jeep-tow"/>
  <choice id="fist" name="Observer’s vehicle" types="fist-v observer-apc"/>
  <choice id="gunship" name="Attack helicopter" types="ah-64 ah-1"/>
  <choice id="ada" name="Air defence vehicle" types="m163 avenger"/>
  <choice id="sam" name="Air defence team" types="stinger-team redeye-team"/>

  <part id="scouts" name="Scout Platoon" echelon="platoon">
    <stands choice="cfv" recon="yes" lone="yes"/>
  </part>
  <part id="m113-scouts" name="Recon Platoon" echelon="platoon">
    <stands type="m113" recon="yes" lone="yes"/>
  </part>
  <part id="heavy-mortars" name="Mortar Platoon" echelon="platoon">
    <stands type="sp-4.2-mortar" organic="yes" lone="yes"/>
  </part>
  <part id="light-mortars" name="Mortar Platoon" echelon="platoon">
    <stands type="towed-81-mortar" organic="yes" lone="yes"/>
    <stands choice="wheeled" lone="yes"/>
  </part>
  <part id="foot-scouts" name="Scout Platoon" echelon="platoon">
    <stands type="us-infantry" recon="yes" lone="yes"/>
    <stands choice="wheeled" recon="yes" lone="yes"/>
  </part>
  <part id="tow-platoon" name="TOW Platoon" echelon="platoon">
    <stands choice="wheeled-tow" lone="yes"/>
  </part>
  <part id="observer" name="Forward Observer" echelon="platoon">
    <stands type="forward-observer" lone="yes"/>
    <stands choice="wheeled" lone="yes"/>
  </part>

  <combat id="tank-company" name="Tank Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" choice="mbt"/>
  </combat>
  <combat id="mechanised-company" name="Mechanized Infantry Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" choice="ifv"/>
    <stands count="3" type="us-infantry"/>
  </combat>
  <combat id="cavalry-troop" name="Armored Cavalry Troop" title="Troop" echelon="company" attachable="yes">
    <stands count="2" choice="mbt"/>
    <stands count="3" choice="cfv" recon="yes"/>
  </combat>
  <combat id="light-company" name="Light Infantry Company" title="Company" echelon="company" attachable="yes">
    <stands count="2" type="light-infantry"/>
    <stands type="us-infantry"/>
    <stands count="3" choice="wheeled"/>
  </combat>
  <combat id="ground-troop" name="Ground Troop" title="Troop" echelon="company">
    <stands count="4" choice="cfv" recon="yes"/>
    <stands type="sp-81-mortar" organic="yes"/>
  </combat>
  <combat id="anti-tank-company" name="Anti-Tank Company" title="Company" echelon="company" fixed="yes" divisible="yes">
    <stands count="3" choice="tank-destroyer"/>
  </combat>

  <support id="field-battery" name="Field Artillery Battery" title="Battery" echelon="company">
    <stands count="2" type="sp-105"/>
    <stands choice="fist"/>
  </support>
  <support id="field-battalion" name="Field Artillery Battalion" echelon="battalion">
    <units count="3" entry="field-battery"/>
  </support>
  <support id="heavy-battery" name="Heavy Artillery Battery" title="Battery" echelon="company">
    <stands count="2" type="sp-203"/>
    <stands choice="fist"/>
  </support>
  <support id="heavy-battalion" name="Heavy Artillery Battalion" echelon="battalion">
    <units count="3" entry="heavy-battery"/>
  </support>
  <support id="light-battery" name="Light Howitzer Battery" title="Battery" echelon="company" only-for="light-battalion">
    <stands type="towed-105"/>
  </support>
  <support id="light-howitzer-battalion" name="Light Howitzer Battalion" echelon="battalion" only-for="light-battalion">
    <units count="3" entry="light-battery"/>
    <units entry="observer"/>
  </support>
  <support id="general-support-battery" name="General Support Battery" title="Battery" echelon="company" only-for="light-battalion">
    <stands count="2" type="towed-155"/>
  </support>
  <support id="mlrs-battery" name="MLRS Battery" echelon="company">
    <stands type="heavy-mrl"/>
  </support>
  <support id="attack-helicopters" name="Attack Helicopter Company" echelon="company">
    <stands count="2" choice="gunship"/>
    <stands type="oh-58"/>
  </support>
  <support id="ada-battery" name="Air Defense Battery" echelon="company">
    <stands count="3" choice="ada" lone="yes"/>
    <stands count="4" choice="sam" lone="yes"/>
    <stands count="4" choice="wheeled" lone="yes"/>
  </support>
  <support id="air-cavalry" name="Air Cavalry Troop" echelon="company">
    <stands count="2" type="oh-58"/>
    <stands choice="gunship"/>
  </support>
  <support id="transport-helicopters" name="Transport Helicopter Company" echelon="company">
    <stands count="3" type="uh-60"/>
  </support>

  <formation id="tank-battalion" name="Tank Battalion" echelon="battalion">
    <units count="4" entry="tank-company"/>
    <units entry="scouts"/>
    <units entry="heavy-mortars"/>
  </formation>
  <formation id="mechanised-battalion" name="Mechanized Infantry Battalion" echelon="battalion">
    <units count="4" entry="mechanised-company"/>
    <units entry="anti-tank-company"/>
    <units entry="scouts"/>
    <units entry="heavy-mortars"/>
  </formation>
  <formation id="cavalry-squadron" name="Armored Cavalry Squadron" echelon="battalion">
    <units count="3" entry="cavalry-troop"/>
    <units entry="tank-company"/>
    <units entry="heavy-mortars"/>
  </formation>
  <formation id="divisional-cavalry" name="Divisional Cavalry Squadron" echelon="battalion" unique="yes">
    <units count="2" entry="ground-troop"/>
    <units entry="attack-helicopters"/>
    <units entry="scouts"/>
    <units count="2" entry="m113-scouts"/>
  </formation>
  <formation id="light-battalion" name="Light or Airborne Infantry Battalion" echelon="battalion">
    <units count="3" entry="light-company"/>
    <units entry="foot-scouts"/>
    <units entry="light-mortars"/>
    <units entry="tow-platoon"/>
  </formation>
</army>
