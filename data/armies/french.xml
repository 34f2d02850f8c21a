<?xml version="1.0" encoding="UTF-8"?>
<!-- Organisation from the French list of A Fistful of TOWs 2, by Ty Beard. That list gives no
     quality, so it comes from §5.2. -->
<army id="french" name="French Army" colour="blue" from="1980" until="2010" supports="2"
      designators="1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th 13th 14th">
  <grade id="regular" name="Regular Army"><band quality="average"/></grade>
  <grade id="far" name="Force d’Action Rapide"><band quality="veteran"/></grade>

  <choice id="mbt" name="Tank" types="leclerc amx-30b2 amx-30"/>
  <choice id="light-tank" name="Light armour" types="amx-10rc amx-13"/>
  <choice id="vab" name="VAB" types="vab vab-20mm"/>
  <choice id="helicopter" name="Helicopter" types="gazelle-hot gazelle-gun"/>

  <part id="scouts" name="Recon Platoon" echelon="platoon">
    <stands type="jeep" recon="yes" lone="yes"/>
  </part>
  <part id="milan" name="Anti-Tank Platoon" echelon="platoon">
    <stands type="jeep-milan" lone="yes"/>
  </part>
  <part id="sp-mortars" name="Heavy Mortar Platoon" echelon="platoon">
    <stands type="sp-4.2-mortar" organic="yes" lone="yes"/>
  </part>
  <part id="heavy-mortars" name="Heavy Mortar Platoon" echelon="platoon">
    <stands type="towed-4.2-mortar" organic="yes" lone="yes"/>
    <stands type="truck" lone="yes"/>
  </part>
  <part id="light-mortars" name="Mortar Platoon" echelon="platoon">
    <stands type="towed-81-mortar" organic="yes" lone="yes"/>
    <stands type="truck" lone="yes"/>
  </part>

  <combat id="armoured-squadron" name="Armoured Squadron" title="Squadron" echelon="company" attachable="yes">
    <stands count="3" choice="mbt"/>
  </combat>
  <combat id="light-squadron" name="Light Armoured Squadron" title="Squadron" echelon="company" attachable="yes">
    <stands count="3" choice="light-tank"/>
    <stands type="jeep-milan"/>
  </combat>
  <combat id="mechanised-company" name="Mechanised Infantry Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" type="amx-10p"/>
    <stands count="2" type="french-infantry"/>
    <stands type="french-infantry-milan"/>
  </combat>
  <combat id="infantry-company" name="Infantry Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" choice="vab"/>
    <stands count="2" type="french-infantry"/>
    <stands type="french-infantry-milan"/>
  </combat>
  <combat id="recon-company" name="Recon Company" echelon="company" attachable="yes">
    <stands count="6" type="jeep" recon="yes"/>
    <stands type="jeep-milan"/>
  </combat>
  <combat id="anti-tank-company" name="Anti-Tank Company" echelon="company" fixed="yes">
    <stands count="3" type="vab-hot"/>
  </combat>

  <support id="field-battery" name="Field Artillery Battery" title="Battery" echelon="company">
    <stands type="sp-155"/>
    <stands type="forward-observer"/>
    <stands type="jeep"/>
  </support>
  <support id="field-battalion" name="Field Artillery Battalion" echelon="battalion">
    <units count="4" entry="field-battery"/>
  </support>
  <support id="towed-battery" name="Towed Artillery Battery" title="Battery" echelon="company">
    <stands type="towed-155"/>
    <stands type="forward-observer"/>
    <stands type="jeep"/>
  </support>
  <support id="towed-battalion" name="Towed Artillery Battalion" echelon="battalion">
    <units count="4" entry="towed-battery"/>
  </support>
  <support id="mlrs-battery" name="MLRS Battery" echelon="company">
    <stands count="2" type="heavy-mrl"/>
  </support>
  <support id="attack-helicopters" name="Attack Helicopter Company" echelon="company">
    <stands count="2" choice="helicopter"/>
  </support>
  <support id="ada-battery" name="Air Defence Battery" echelon="company" until="1995">
    <stands count="3" type="amx-13-dca"/>
  </support>
  <support id="sam-battery" name="SAM Battery" echelon="company">
    <stands count="2" type="roland"/>
  </support>

  <formation id="mechanised-regiment" name="Mechanised Infantry Regiment" echelon="battalion">
    <units count="3" entry="mechanised-company"/>
    <units entry="armoured-squadron"/>
    <units entry="scouts"/>
    <units entry="sp-mortars"/>
  </formation>
  <formation id="armoured-regiment" name="Armoured Regiment" echelon="battalion">
    <units count="4" entry="armoured-squadron"/>
    <units entry="scouts"/>
  </formation>
  <formation id="infantry-regiment" name="Infantry Regiment" echelon="battalion">
    <units count="4" entry="infantry-company"/>
    <units entry="milan"/>
    <units count="2" entry="scouts"/>
    <units entry="heavy-mortars"/>
    <units count="2" entry="light-mortars"/>
  </formation>
  <formation id="light-regiment" name="Light Armoured Regiment" echelon="battalion">
    <units count="3" entry="light-squadron"/>
    <units entry="anti-tank-company"/>
  </formation>
</army>
