<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- For rendered files of no one grammar: nginx, HAProxy, env files and the like. -->
<language name="Plain Config" section="Configuration" version="1" kateversion="5.62" extensions="*.conf;*.cfg;*.env;*.vcl;Caddyfile" priority="10" license="GPL-3.0-or-later">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment"/>
        <RegExpr String="[A-Za-z_][\w./-]*" attribute="Name" firstNonSpace="true"/>
        <RegExpr String="&quot;(?:[^&quot;\\]|\\.)*&quot;" attribute="String"/>
        <RegExpr String="\d[\d.:]*(?![\w-])" attribute="Number"/>
        <RegExpr String="[\w-]+" attribute="Text"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Name" defStyleNum="dsDataType"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
