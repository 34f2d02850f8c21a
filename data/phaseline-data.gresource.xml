<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/phaseline/Phaseline">
    <file>rules.md</file>
    <file>force-on-force.md</file>
    <file alias="armies/us">armies/us.xml</file>
    <file alias="armies/soviet">armies/soviet.xml</file>
    <file alias="armies/british">armies/british.xml</file>
    <file alias="armies/french">armies/french.xml</file>
    <file alias="armies/german">armies/german.xml</file>
    <file alias="tables/fft2">tables/fft2.xml</file>
    <file alias="catalogues/fft2">catalogues/fft2.xml</file>
    <file alias="estimates/fft2">catalogues/fft2-estimated.xml</file>
    <file alias="examples/starter">examples/starter.xml</file>
    <file alias="examples/crossing">examples/crossing.xml</file>
    <file alias="examples/gunners">examples/gunners.xml</file>
    <file alias="examples/heath">examples/heath.xml</file>
    <file alias="lessons/first-battle">lessons/first-battle.xml</file>
    <file alias="armies/us-2004">armies/us-2004.xml</file>
    <file alias="armies/insurgents">armies/insurgents.xml</file>
    <file alias="tables/fof">tables/fof.xml</file>
    <file alias="catalogues/fof">catalogues/fof.xml</file>
    <file alias="examples/blocks">examples/blocks.xml</file>
    <file alias="examples/relief">examples/relief.xml</file>
  </gresource>
</gresources>
