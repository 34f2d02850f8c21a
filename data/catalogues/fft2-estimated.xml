<?xml version="1.0" encoding="UTF-8"?>
<phaseline version="1">
  <catalogue/>
</phaseline>
