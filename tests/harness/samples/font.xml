<?xml version="1.0"?>
<font>
  <info face="Tiny Type" size="12" bold="1" unicode="1" outline="1"/>
  <common lineHeight="14" base="11" scaleW="32" scaleH="16" pages="2" redChnl="4" greenChnl="4" blueChnl="4"/>
  <pages>
    <page id="1" file="page.png"/>
    <page id="0" file="page.png"/>
  </pages>
  <chars count="3">
    <char id="86" x="8" y="0" width="7" height="9" xoffset="-1" yoffset="2" xadvance="7.0" page="1" chnl="4"/>
    <char id="65" x="0" y="0" width="8" height="9" xoffset="0" yoffset="2" xadvance="8" page="0" chnl="15"/>
    <char id="-1" x="16" y="0" width="6" height="9" xoffset="0" yoffset="2" xadvance="7" page="0"/>
  </chars>
  <kernings count="2">
    <kerning first="86" second="65" amount="-2"/>
    <kerning first="65" second="86" amount="-1"/>
  </kernings>
</font>
