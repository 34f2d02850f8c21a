<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="phaseline">
  <schema id="io.github.phaseline.Phaseline" path="/io/github/phaseline/Phaseline/">
    <key name="paper" type="s">
      <choices>
        <choice value="locale"/>
        <choice value="a4"/>
        <choice value="letter"/>
      </choices>
      <default>"locale"</default>
      <summary>The paper for handouts and reports</summary>
    </key>
    <key name="large-controls" type="b">
      <default>false</default>
      <summary>Whether controls are large enough for a finger</summary>
    </key>
  </schema>
</schemalist>
