<?xml version="1.0" encoding="UTF-8"?>
<!-- Organisation and quality from the British list of A Fistful of TOWs 2, by Ty Beard. -->
<army id="british" name="British Army" colour="blue" from="1980" until="2010" supports="2"
      designators="A B C D E F G H J K L M N O P Q R S T">
  <grade id="regular" name="Regular Army"><band quality="veteran"/></grade>
  <grade id="territorial" name="Territorial Army"><band quality="average"/></grade>
  <grade id="elite" name="Marines, Paratroops or SAS"><band quality="elite"/></grade>

  <choice id="early-mbt" name="Tank" types="challenger-1 chieftain"/>
  <choice id="late-mbt" name="Tank" types="challenger-2 challenger-1"/>
  <choice id="carrier" name="Infantry carrier" types="warrior fv432 saxon warrior-milan"/>
  <choice id="milan-carrier" name="Milan vehicle" types="fv432-milan spartan-mct"/>
  <choice id="scorpion" name="Light tank" types="scorpion sabre scimitar"/>
  <choice id="scout-car" name="Scout car" types="ferret armoured-car"/>
  <choice id="infantry" name="Infantry" types="british-infantry british-infantry-milan"/>
  <choice id="observer-carrier" name="Observer’s carrier" types="warrior fv432"/>
  <choice id="helicopter" name="Helicopter" types="lynx-tow gazelle"/>
  <choice id="sam" name="SAM team" types="javelin-team blowpipe-team"/>
  <choice id="rapier" name="Rapier" types="tracked-rapier towed-rapier"/>

  <part id="recce-troop" name="Recce Troop" echelon="platoon">
    <stands type="scimitar" lone="yes"/>
  </part>
  <part id="swingfire-troop" name="Swingfire Troop" echelon="platoon">
    <stands type="fv-438" lone="yes"/>
  </part>
  <part id="striker-troop" name="Striker Troop" echelon="platoon">
    <stands type="striker" lone="yes"/>
  </part>
  <part id="sp-mortars" name="Mortar Section" echelon="platoon">
    <stands type="sp-81-mortar" organic="yes" lone="yes"/>
  </part>
  <part id="light-mortars" name="Mortar Section" echelon="platoon">
    <stands type="towed-81-mortar" organic="yes" lone="yes"/>
    <stands type="land-rover" lone="yes"/>
  </part>
  <part id="sp-milan" name="Milan Section" echelon="platoon">
    <stands choice="milan-carrier" lone="yes"/>
  </part>
  <part id="light-milan" name="Milan Section" echelon="platoon">
    <stands type="british-milan-team" lone="yes"/>
    <stands type="land-rover" lone="yes"/>
  </part>
  <part id="scimitar-troop" name="Scimitar Troop" echelon="platoon" house="yes">
    <stands type="scimitar" recon="yes"/>
  </part>

  <combat id="armoured-squadron" name="Armoured Squadron" title="Squadron" echelon="company" attachable="yes">
    <stands count="4" choice="early-mbt" until="1989"/>
    <stands count="3" choice="late-mbt" from="1990"/>
  </combat>
  <combat id="mechanised-company" name="Mechanised Infantry Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" choice="carrier"/>
    <stands count="3" choice="infantry"/>
  </combat>
  <combat id="medium-recce-squadron" name="Medium Recce Squadron" title="Squadron" echelon="company" attachable="yes">
    <stands count="4" choice="scorpion"/>
  </combat>
  <combat id="light-company" name="Light Infantry Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" choice="infantry"/>
  </combat>
  <combat id="motorised-company" name="Motorised Infantry Company" title="Company" echelon="company">
    <stands count="3" type="apc"/>
    <stands count="3" choice="infantry"/>
  </combat>
  <combat id="motorised-weapons-company" name="Motorised Heavy Weapons Company" echelon="company">
    <stands type="towed-81-mortar" organic="yes"/>
    <stands count="2" type="british-milan-team"/>
    <stands type="armoured-car"/>
  </combat>
  <combat id="medium-recon-squadron" name="Medium Recon Squadron" title="Squadron" echelon="company">
    <stands count="2" type="scimitar"/>
    <stands type="striker"/>
    <stands type="apc"/>
    <stands choice="infantry"/>
  </combat>
  <combat id="light-recon-squadron" name="Light Recon Squadron" title="Squadron" echelon="company">
    <stands choice="scout-car" recon="yes"/>
    <stands type="apc"/>
    <stands choice="infantry"/>
  </combat>
  <combat id="anti-tank-company" name="Anti-Tank Company" echelon="company">
    <stands count="3" type="british-milan-team"/>
    <stands count="3" type="land-rover"/>
  </combat>
  <combat id="reserve-company" name="Reserve Infantry Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" choice="infantry"/>
    <stands count="3" type="truck"/>
  </combat>
  <combat id="reserve-weapons-company" name="Reserve Heavy Weapons Company" echelon="company">
    <stands type="towed-81-mortar" organic="yes"/>
    <stands count="2" type="british-milan-team"/>
    <stands type="assault-pioneers"/>
  </combat>

  <support id="field-battery" name="Field Artillery Battery" title="Battery" echelon="company">
    <stands count="2" type="sp-155"/>
    <stands type="forward-observer"/>
    <stands choice="observer-carrier"/>
  </support>
  <support id="artillery-regiment" name="Artillery Regiment (Three Batteries)" echelon="battalion">
    <units count="3" entry="field-battery"/>
  </support>
  <support id="large-artillery-regiment" name="Artillery Regiment (Four Batteries)" echelon="battalion">
    <units count="4" entry="field-battery"/>
  </support>
  <support id="towed-battery" name="Towed Artillery Battery" title="Battery" echelon="company">
    <stands type="towed-105"/>
    <stands type="forward-observer"/>
    <stands type="land-rover"/>
  </support>
  <support id="towed-regiment" name="Towed Artillery Regiment" echelon="battalion">
    <units count="3" entry="towed-battery"/>
  </support>
  <support id="mlrs-battery" name="MLRS Battery" echelon="company">
    <stands count="2" type="heavy-mrl"/>
  </support>
  <support id="heavy-regiment" name="Heavy Regiment" echelon="battalion">
    <stands count="3" type="sp-203" batteries="3"/>
  </support>
  <support id="air-squadron" name="Army Air Corps Squadron" echelon="company">
    <stands count="2" choice="helicopter"/>
  </support>
  <support id="llad-battery" name="Low-Level Air Defence Battery" echelon="company">
    <stands count="2" choice="sam"/>
    <stands count="2" type="spartan"/>
  </support>
  <support id="rapier-battery" name="Rapier Battery" echelon="company">
    <stands count="2" choice="rapier"/>
  </support>

  <formation id="armoured-regiment" name="Armoured Regiment" echelon="battalion">
    <units count="4" entry="armoured-squadron"/>
    <units count="2" entry="recce-troop"/>
    <units entry="swingfire-troop" until="1989"/>
  </formation>
  <formation id="mechanised-battalion" name="Mechanised Infantry Battalion" echelon="battalion">
    <units count="3" entry="mechanised-company"/>
    <units count="2" entry="recce-troop"/>
    <units count="2" entry="sp-mortars"/>
    <units count="4" entry="sp-milan"/>
  </formation>
  <formation id="recce-regiment" name="Armoured Recce Regiment" echelon="battalion">
    <units count="2" entry="medium-recce-squadron"/>
    <units count="5" entry="scimitar-troop"/>
    <units count="4" entry="striker-troop"/>
  </formation>
  <formation id="light-battalion" name="Light Infantry Battalion" echelon="battalion">
    <units count="3" entry="light-company"/>
    <units count="2" entry="light-mortars"/>
    <units entry="light-milan"/>
  </formation>
  <formation id="motorised-battalion" name="Motorised Infantry Battalion" echelon="battalion">
    <units count="4" entry="motorised-company"/>
    <units entry="motorised-weapons-company"/>
  </formation>
  <formation id="corps-recon-regiment" name="Corps Reconnaissance Regiment" echelon="battalion">
    <units count="4" entry="medium-recon-squadron"/>
  </formation>
  <formation id="reserve-battalion" name="Reserve Infantry Battalion" echelon="battalion" grade="territorial">
    <units count="4" entry="reserve-company"/>
    <units entry="reserve-weapons-company"/>
  </formation>
</army>
