<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-landwright">
    <comment>Landwright project</comment>
    <sub-class-of type="application/json"/>
    <icon name="landwright"/>
    <glob pattern="*.landwright"/>
  </mime-type>
</mime-info>
