<?xml version="1.0" encoding="UTF-8"?>
<!-- The same two frames as <atlas.json>. -->
<TextureAtlas imagePath="page.png">
  <SubTexture name="walk" x="0" y="0" width="20" height="6" rotated="true"
              frameX="-1" frameY="-2" frameWidth="8" frameHeight="32" pivotX="2.0" pivotY="32"/>
  <SubTexture name="panel" x="20" y="4" width="12" height="12"/>
</TextureAtlas>
