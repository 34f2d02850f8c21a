<?xml version="1.0" encoding="UTF-8"?>
<!-- Organisation and quality from the German list of A Fistful of TOWs 2, by Ty Beard. It sets no
     limits, so we allow two support units, and any company in exchange for another. The 1st
     Company is by custom the headquarters. -->
<army id="german" name="German Army" colour="blue" from="1980" until="2010" supports="2"
      designators="2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th 13th 14th">
  <grade id="first" name="First-Grade Line"><band quality="average"/></grade>
  <grade id="second" name="Second-Grade Line or Reserve"><band quality="green"/></grade>
  <grade id="airborne" name="Fallschirmjäger"><band quality="veteran"/></grade>

  <choice id="mbt" name="Tank" types="leopard-2a5 leopard-2i leopard-2 m48a2g2"/>
  <choice id="recon-mbt" name="Recon tank" types="leopard-1a5 leopard-1 leopard-2"/>
  <choice id="marder" name="Marder" types="marder-1a3 marder-1-milan marder-1"/>
  <choice id="luchs" name="Scout vehicle" types="luchs fennek"/>
  <choice id="gun-destroyer" name="Tank destroyer" types="jagdpanzer-kanone wiesel-tow jaguar"/>
  <choice id="flak" name="Air defence vehicle" types="gepard roland"/>
  <choice id="sam" name="SAM team" types="redeye-team stinger-team"/>

  <part id="mortars" name="Mortar Battery" echelon="platoon">
    <stands type="sp-120-mortar" organic="yes" lone="yes"/>
  </part>
  <part id="medium-battery" name="Medium Battery" title="Battery" echelon="company">
    <stands type="towed-155"/>
  </part>
  <part id="heavy-battery" name="Heavy Battery" title="Battery" echelon="company">
    <stands type="sp-203"/>
  </part>
  <part id="rocket-battery" name="Rocket Battery" title="Battery" echelon="company">
    <stands count="2" type="light-mrl"/>
  </part>
  <part id="sp-battery" name="Medium SP Battery" title="Battery" echelon="company">
    <stands type="sp-155"/>
  </part>
  <part id="light-battery" name="Light Battery" title="Battery" echelon="company">
    <stands type="towed-105"/>
    <stands type="truck"/>
  </part>

  <combat id="panzer-company" name="Panzer Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" choice="mbt"/>
  </combat>
  <combat id="grenadier-company" name="Panzergrenadier Company" title="Company" echelon="company" attachable="yes">
    <stands count="4" choice="marder"/>
    <stands count="4" type="german-infantry"/>
  </combat>
  <combat id="heavy-recon-company" name="Heavy Recon Company" title="Company" echelon="company" attachable="yes">
    <stands count="2" choice="recon-mbt"/>
    <stands choice="luchs" recon="yes"/>
  </combat>
  <combat id="light-recon-company" name="Light Recon Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" choice="luchs" recon="yes"/>
  </combat>
  <combat id="recon-infantry-company" name="Recon Infantry Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" type="fuchs"/>
    <stands count="3" type="german-infantry"/>
  </combat>
  <combat id="airborne-company" name="Airborne Company" title="Company" echelon="company" attachable="yes" grade="airborne">
    <stands count="3" type="german-infantry"/>
  </combat>
  <combat id="heavy-airborne-company" name="Heavy Airborne Company" title="Company" echelon="company" attachable="yes" grade="airborne" house="yes">
    <stands count="2" type="german-milan-team"/>
    <stands type="towed-120-mortar" organic="yes"/>
    <stands type="jeep"/>
    <stands type="wiesel" from="1990"/>
  </combat>
  <combat id="jaeger-company" name="Jäger Company" title="Company" echelon="company" attachable="yes">
    <stands count="3" type="m113"/>
    <stands count="3" type="german-infantry"/>
  </combat>
  <combat id="weapons-company" name="Jäger Weapons Company" title="Company" echelon="company" attachable="yes">
    <stands count="2" choice="gun-destroyer"/>
    <stands type="towed-120-mortar" organic="yes"/>
    <stands type="truck"/>
    <stands count="4" type="german-milan-team"/>
    <stands count="2" type="m113"/>
  </combat>
  <combat id="anti-tank-company" name="Panzerjäger Company" title="Company" echelon="company" attachable="yes" until="2005">
    <stands count="3" type="jaguar"/>
  </combat>

  <support id="howitzer-battalion" name="Howitzer Battalion" echelon="battalion">
    <units count="2" entry="medium-battery"/>
    <units entry="heavy-battery"/>
  </support>
  <support id="rocket-battalion" name="Rocket Artillery Battalion" echelon="battalion">
    <units count="2" entry="rocket-battery"/>
  </support>
  <support id="artillery-regiment" name="Artillery Regiment" echelon="regiment">
    <units entry="howitzer-battalion"/>
    <units entry="rocket-battalion"/>
  </support>
  <support id="sp-battalion" name="Medium SP Artillery Battalion" echelon="battalion">
    <units count="3" entry="sp-battery"/>
  </support>
  <support id="light-artillery-battalion" name="Artillery Battalion" echelon="battalion">
    <units count="3" entry="light-battery"/>
  </support>
  <support id="attack-helicopters" name="Attack Helicopter Company" echelon="company">
    <stands count="3" type="pah-1"/>
  </support>
  <support id="flak-battery" name="Air Defence Battery" echelon="company">
    <stands choice="flak"/>
  </support>
  <support id="sam-battery" name="Air Defence Battery (Teams)" echelon="company">
    <stands count="2" choice="sam"/>
    <stands count="2" type="fuchs"/>
  </support>
  <support id="pioneer-company" name="Panzerpionier Company" echelon="company">
    <stands count="3" type="engineer-infantry"/>
    <stands count="3" type="fuchs"/>
    <stands type="pionierpanzer"/>
    <stands type="biber"/>
    <stands type="m113"/>
    <stands type="minelayer"/>
  </support>

  <formation id="panzer-battalion" name="Panzer Battalion" echelon="battalion">
    <units count="3" entry="panzer-company"/>
  </formation>
  <formation id="mixed-battalion" name="Mixed Panzer Battalion" echelon="battalion">
    <units count="2" entry="panzer-company"/>
    <units entry="grenadier-company"/>
  </formation>
  <formation id="grenadier-battalion" name="Panzergrenadier Battalion" echelon="battalion">
    <units count="3" entry="grenadier-company"/>
    <units entry="mortars"/>
  </formation>
  <formation id="recon-battalion" name="Panzer Reconnaissance Battalion" echelon="battalion">
    <units count="2" entry="heavy-recon-company"/>
    <units entry="light-recon-company"/>
    <units entry="recon-infantry-company"/>
  </formation>
  <formation id="airborne-battalion" name="Fallschirmjäger Battalion" echelon="battalion" grade="airborne">
    <units count="3" entry="airborne-company"/>
    <units entry="heavy-airborne-company"/>
  </formation>
  <formation id="jaeger-battalion" name="Jäger Battalion" echelon="battalion">
    <units count="3" entry="jaeger-company"/>
    <units entry="weapons-company"/>
  </formation>
</army>
