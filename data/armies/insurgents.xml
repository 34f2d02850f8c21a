<?xml version="1.0" encoding="UTF-8"?>
<!-- The cells and groups, and the first two grades, are those of the published scenario of Force on
     Force. The entries that are marked "house", and the third grade, are our own. -->
<army id="insurgents" name="Insurgents" colour="red" from="1960" until="2030" supports="9"
      designators="1st 2nd 3rd 4th 5th 6th 7th 8th">
  <grade id="local" name="Local fighters, D6/D12" morale="d12" stimulants="yes">
    <band quality="green"/>
  </grade>
  <grade id="trained" name="Trained cells, D8/D10" morale="d10" stimulants="yes">
    <band quality="average"/>
  </grade>
  <grade id="militia" name="Irregular militia, D6/D8" morale="d8" confidence="low" supply="poor" irregular="yes">
    <band quality="green"/>
  </grade>

  <combat id="rpg-group" name="Group with RPG" echelon="team" title="Group" attachable="yes">
    <stands type="leader-ak"/>
    <stands type="gunner-rpg"/>
    <stands type="rifleman-ak" count="3"/>
  </combat>
  <combat id="pk-group" name="Group with PK" echelon="team" title="Group" attachable="yes">
    <stands type="leader-ak"/>
    <stands type="gunner-pk"/>
    <stands type="rifleman-ak" count="3"/>
  </combat>
  <combat id="cell" name="Cell with RPG and PK" echelon="team" title="Cell" attachable="yes">
    <stands type="leader-ak"/>
    <stands type="gunner-rpg"/>
    <stands type="gunner-pk"/>
    <stands type="rifleman-ak" count="2"/>
  </combat>
  <support id="sniper-team" name="Sniper Team" echelon="team" house="yes">
    <stands type="sniper"/>
    <stands type="rifleman-ak"/>
  </support>
  <support id="at-team" name="Anti-Tank Team" echelon="team" house="yes">
    <stands type="leader-ak"/>
    <stands type="gunner-heavy-rpg"/>
    <stands type="rifleman-ak"/>
  </support>
  <support id="technical" name="Gun Truck" echelon="team" house="yes">
    <stands type="soft-vehicle"/>
  </support>
  <formation id="band" name="Band" echelon="squad" house="yes">
    <units entry="rpg-group" count="2"/>
    <units entry="pk-group"/>
  </formation>
</army>
