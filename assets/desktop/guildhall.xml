<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-maghero">
    <comment>Multiverse Adventurers Guild Hero</comment>
    <sub-class-of type="application/json"/>
    <icon name="guildhall"/>
    <glob pattern="*.MAGHero"/>
    <glob pattern="*.mag-character.json"/>
  </mime-type>
</mime-info>
