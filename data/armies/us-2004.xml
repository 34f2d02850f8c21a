<?xml version="1.0" encoding="UTF-8"?>
<!-- The squad and its attributes are those of the published scenario of Force on Force. The entries
     that are marked "house", and the second grade, are our own. -->
<army id="us-2004" name="US Army" colour="blue" from="1990" until="2030" supports="9"
      designators="Alpha Bravo Charlie Delta Echo Foxtrot">
  <grade id="regular" name="Regulars, D8/D10" morale="d10" initiative="d8" supply="abundant" body-armour="1" night-vision="yes">
    <band quality="average"/>
  </grade>
  <grade id="picked" name="Picked troops, D10/D12" morale="d12" initiative="d10" confidence="high" supply="abundant" body-armour="1" night-vision="yes">
    <band quality="veteran"/>
  </grade>

  <part id="squad-leader" name="Squad Leader" echelon="team">
    <stands type="squad-leader"/>
  </part>
  <combat id="fireteam" name="Fireteam" echelon="team" title="Team" attachable="yes">
    <stands type="leader-m4"/>
    <stands type="grenadier-m203"/>
    <stands type="gunner-m249"/>
    <stands type="rifleman-m4"/>
  </combat>
  <combat id="at-fireteam" name="Fireteam with AT-4" echelon="team" title="Team" attachable="yes">
    <stands type="leader-m4"/>
    <stands type="grenadier-m203"/>
    <stands type="gunner-m249"/>
    <stands type="rifleman-at4"/>
  </combat>
  <support id="observer" name="Forward Observer" echelon="team" house="yes">
    <stands type="observer"/>
    <stands type="rifleman-m4"/>
  </support>
  <support id="aid-team" name="Aid Team" echelon="team" house="yes">
    <stands type="medic"/>
    <stands type="rifleman-m4"/>
  </support>
  <support id="sniper-team" name="Sniper Team" echelon="team" house="yes">
    <stands type="sniper"/>
    <stands type="rifleman-m4"/>
  </support>
  <support id="ifv" name="IFV" echelon="team" house="yes">
    <stands type="medium-vehicle"/>
  </support>
  <support id="apc" name="APC" echelon="team" house="yes">
    <stands type="light-vehicle"/>
  </support>
  <support id="tank" name="Tank" echelon="team" house="yes">
    <stands type="m1a1"/>
  </support>
  <formation id="rifle-squad" name="Rifle Squad" echelon="squad">
    <units entry="squad-leader"/>
    <units entry="fireteam" count="2"/>
  </formation>
  <formation id="mounted-squad" name="Squad in an APC" echelon="squad" house="yes">
    <units entry="squad-leader"/>
    <units entry="fireteam"/>
    <units entry="at-fireteam"/>
    <units entry="apc"/>
  </formation>
</army>
