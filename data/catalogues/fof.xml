<?xml version="1.0" encoding="UTF-8"?>
<!-- Figures and vehicles for Force on Force, by Ambush Alley Games. The printed ones have the ratings
     of its published pages, and the rest are model-estimated. -->
<phaseline version="1">
  <catalogue>
    <type id="rifleman-m4" name="Rifleman (M4)" nation="US" kind="infantry" role="infantry" source="printed">
      <profile/>
    </type>
    <type id="leader-m4" name="Leader (M4)" nation="US" kind="infantry" role="infantry" source="printed">
      <profile trade="leader"/>
    </type>
    <type id="squad-leader" name="Squad Leader (M4)" nation="US" kind="infantry" role="infantry" source="printed">
      <profile trade="squad-leader"/>
    </type>
    <type id="grenadier-m203" name="Grenadier (M203)" nation="US" kind="infantry" role="infantry" source="printed">
      <profile>
        <armament name="M203" ap="1" sort="grenades"/>
      </profile>
    </type>
    <type id="gunner-m249" name="Gunner (M249)" nation="US" kind="infantry" role="infantry" source="printed">
      <profile>
        <armament name="M249" ap="1"/>
      </profile>
    </type>
    <type id="rifleman-at4" name="Rifleman (M4 and AT-4)" nation="US" kind="infantry" role="infantry" source="printed">
      <profile>
        <armament name="AT-4" class="heavy" ap="3" at="3" sort="rocket" one-shot="yes"/>
      </profile>
    </type>
    <type id="rifleman-ak" name="Rifleman (AK)" nation="Any" kind="infantry" role="infantry" source="printed">
      <profile/>
    </type>
    <type id="leader-ak" name="Leader (AK)" nation="Any" kind="infantry" role="infantry" source="printed">
      <profile trade="leader"/>
    </type>
    <type id="gunner-rpg" name="RPG Gunner" nation="Any" kind="infantry" role="infantry" source="printed">
      <profile>
        <armament name="RPG" class="medium" ap="2" at="1" sort="rocket"/>
      </profile>
    </type>
    <type id="gunner-pk" name="Gunner (PK)" nation="Any" kind="infantry" role="infantry" source="printed">
      <profile>
        <armament name="PK" ap="1"/>
      </profile>
    </type>
    <type id="gunner-heavy-rpg" name="AT Gunner (tandem RPG)" nation="Any" kind="infantry" role="infantry" source="estimated"
          basis="Model-estimated, as the AT-4 with more than one round.">
      <profile>
        <armament name="Tandem RPG" class="heavy" ap="2" at="3" sort="rocket"/>
      </profile>
    </type>
    <type id="gunner-heavy-mg" name="Gunner (heavy machine gun)" nation="Any" kind="infantry" role="infantry" source="estimated"
          basis="Model-estimated, a die below the M1A1’s .50.">
      <profile>
        <armament name="Heavy machine gun" class="light" ap="3" at="1" sort="tripod"/>
      </profile>
    </type>
    <type id="medic" name="Medic" nation="Any" kind="infantry" role="infantry" source="estimated">
      <profile trade="medic"/>
    </type>
    <type id="sniper" name="Sniper" nation="Any" kind="infantry" role="infantry" source="estimated">
      <profile trade="sniper"/>
    </type>
    <type id="observer" name="Observer" nation="Any" kind="infantry" role="observer" source="estimated">
      <profile trade="observer"/>
    </type>
    <type id="vehicle-commander" name="Commander" nation="Any" kind="infantry" role="support" source="estimated">
      <profile trade="commander"/>
    </type>
    <type id="crewman" name="Crewman" nation="Any" kind="infantry" role="support" source="estimated">
      <profile trade="crew"/>
    </type>
    <type id="m1a1" name="M1A1" nation="US" kind="vehicle" role="tank" source="printed"
          basis="Its machine guns have the 4D of Improved MGs. The crew and the smoke dischargers are from public specifications.">
      <profile class="heavy" crew="4" heavy-hitter="yes" smoke="yes">
        <front dice="4" die="d12"/>
        <side dice="3" die="d12"/>
        <rear dice="3" die="d10"/>
        <deck dice="2" die="d8"/>
        <armament name="120 mm" class="heavy" ap="4" at="6"/>
        <armament name="M2 .50" class="light" ap="4" at="1"/>
        <armament name="Machine guns" ap="4"/>
      </profile>
    </type>
    <type id="soft-vehicle" name="Truck (soft-skinned template)" nation="Any" kind="vehicle" role="support" source="estimated"
          basis="The armour is the published figure for its class. The rest is model-estimated, as a start for your own.">
      <profile class="soft" wheeled="yes" crew="2" seats="5" berth="open">
        <front dice="1" die="d6"/>
        <side dice="1" die="d6"/>
        <rear dice="1" die="d6"/>
        <deck dice="1" die="d6"/>
        <armament name="Heavy machine gun" class="light" ap="4" at="1"/>
      </profile>
    </type>
    <type id="light-vehicle" name="APC (light template)" nation="Any" kind="vehicle" role="carrier" source="estimated"
          basis="The armour is the published figure for its class. The rest is model-estimated, as a start for your own.">
      <profile class="light" crew="2" seats="11" berth="hatches">
        <front dice="3" die="d8"/>
        <side dice="3" die="d8"/>
        <rear dice="3" die="d8"/>
        <deck dice="3" die="d8"/>
        <armament name="Heavy machine gun" class="light" ap="4" at="1"/>
      </profile>
    </type>
    <type id="medium-vehicle" name="IFV (medium template)" nation="Any" kind="vehicle" role="carrier" source="estimated"
          basis="The armour is the published figure for its class. The rest is model-estimated, as a start for your own.">
      <profile class="medium" crew="3" seats="7" berth="ports" smoke="yes">
        <front dice="3" die="d10"/>
        <side dice="3" die="d10"/>
        <rear dice="3" die="d10"/>
        <deck dice="3" die="d10"/>
        <armament name="Autocannon" class="medium" ap="4" at="3"/>
        <armament name="Machine gun" ap="3"/>
      </profile>
    </type>
    <type id="heavy-vehicle" name="Tank (heavy template)" nation="Any" kind="vehicle" role="tank" source="estimated"
          basis="The armour is the published figure for its class. The rest is model-estimated, as a start for your own.">
      <profile class="heavy" crew="3" seats="6" berth="on-top" smoke="yes">
        <front dice="4" die="d12"/>
        <side dice="4" die="d12"/>
        <rear dice="4" die="d12"/>
        <deck dice="4" die="d12"/>
        <armament name="Tank gun" class="heavy" ap="4" at="5"/>
        <armament name="Machine gun" ap="3"/>
      </profile>
    </type>
  </catalogue>
</phaseline>
