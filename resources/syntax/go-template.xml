<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Go Template" section="Markup" version="1" kateversion="5.62" extensions="*.tpl;*.ctmpl;*.tmpl" priority="10" license="GPL-3.0-or-later">
  <highlighting>
    <list name="keywords">
      <item>block</item><item>break</item><item>continue</item><item>define</item><item>else</item><item>end</item>
      <item>if</item><item>range</item><item>template</item><item>with</item>
    </list>
    <list name="constants"><item>true</item><item>false</item><item>nil</item></list>
    <contexts>
      <context name="Text" attribute="Text" lineEndContext="#stay">
        <RegExpr String="\{\{(?:- )?/\*" attribute="Comment" context="Comment"/>
        <RegExpr String="\{\{(?:-(?=\s))?" attribute="Delimiter" context="Action"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <RegExpr String="\*/(?:(?: -)?\}\})?" attribute="Comment" context="#pop"/>
      </context>
      <context name="Action" attribute="Text" lineEndContext="#stay">
        <RegExpr String="(?:\s-)?\}\}" attribute="Delimiter" context="#pop"/>
        <RegExpr String="&quot;(?:[^&quot;\\]|\\.)*&quot;?|'(?:[^'\\]|\\.)*'" attribute="String"/>
        <DetectChar char="`" attribute="String" context="Raw"/>
        <IncludeRules context="Words"/>
      </context>
      <context name="Raw" attribute="String" lineEndContext="#stay">
        <DetectChar char="`" attribute="String" context="#pop"/>
      </context>
      <!-- Shared with the actions inside a jobspec's strings. -->
      <context name="Words" attribute="Text" lineEndContext="#stay">
        <RegExpr String="\$\w*" attribute="Variable"/>
        <RegExpr String="-?\d[\w.]*" attribute="Number"/>
        <RegExpr String="\.\w*" attribute="Field"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Number"/>
        <DetectIdentifier attribute="Function"/>
        <AnyChar String="|:=" attribute="Delimiter"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Delimiter" defStyleNum="dsAnnotation"/>
      <itemData name="Keyword" defStyleNum="dsAnnotation"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Variable" defStyleNum="dsVariable"/>
      <itemData name="Field" defStyleNum="dsAttribute"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general><keywords casesensitive="1" additionalDeliminator="&quot;'`"/></general>
</language>
