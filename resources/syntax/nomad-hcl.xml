<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language [
  <!ENTITY name "[\p{L}_][\w-]*">
]>
<language name="Nomad HCL" section="Configuration" version="1" kateversion="5.62" extensions="*.nomad;*.hcl;*.vars;*.tf;*.tfvars" priority="10" license="GPL-3.0-or-later">
  <highlighting>
    <list name="keywords">
      <item>for</item><item>in</item><item>if</item><item>else</item><item>endif</item><item>endfor</item>
    </list>
    <list name="constants"><item>true</item><item>false</item><item>null</item></list>
    <contexts>
      <context name="Body" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <AnyChar String="{[" attribute="Text" beginRegion="Block"/>
        <AnyChar String="}]" attribute="Text" endRegion="Block"/>
        <RegExpr String="rules\s*=\s*&lt;&lt;-?(&name;)$" attribute="Marker" context="Rules" beginRegion="Heredoc"/>
        <RegExpr String="&name;(?=\s*=(?![=>]))" attribute="Argument"/>
        <RegExpr String="(?!if\b|for\b)&name;(?=\s*[&quot;{])" attribute="Block" firstNonSpace="true"/>
        <IncludeRules context="Expression"/>
      </context>
      <context name="Expression" attribute="Text" lineEndContext="#stay">
        <DetectChar char="&quot;" attribute="String" context="String"/>
        <RegExpr String="(?:#|//).*" attribute="Comment"/>
        <Detect2Chars char="/" char1="*" attribute="Comment" context="Comment"/>
        <RegExpr String="&lt;&lt;-?(&name;)$" attribute="Marker" context="Heredoc" beginRegion="Heredoc"/>
        <RegExpr String="\d+(?:\.\d+)?(?:[eE][-+]?\d+)?" attribute="Number"/>
        <RegExpr String="&name;(?=\()" attribute="Function"/>
        <keyword String="keywords" attribute="Block"/>
        <keyword String="constants" attribute="Number"/>
        <RegExpr String="&name;(?:\.[\w-]+)*" attribute="Reference"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars char="*" char1="/" attribute="Comment" context="#pop"/>
      </context>

      <context name="Sequences" attribute="Text" lineEndContext="#stay">
        <RegExpr String="\$\$\{|%%\{" attribute="Marker"/>
        <RegExpr String="\$\{(?:NOMAD_|attr\.|node\.|meta\.)[\w.-]*\}" attribute="RunTime"/>
        <RegExpr String="[$%]\{~?" attribute="Marker" context="Interpolation"/>
      </context>
      <!-- What is left open must not take the heredoc's end, a line of one word, with it. -->
      <context name="Escape" attribute="Text" lineEndContext="#stay">
        <RegExpr String="^\s*(?!end\b|else\b)&name;\s*$" lookAhead="true" column="0" context="#pop"/>
      </context>
      <context name="Interpolation" attribute="Text" lineEndContext="#stay">
        <IncludeRules context="Escape"/>
        <RegExpr String="~?\}" attribute="Marker" context="#pop"/>
        <DetectChar char="{" attribute="Text" context="Braces"/>
        <IncludeRules context="Expression"/>
      </context>
      <context name="Braces" attribute="Text" lineEndContext="#stay">
        <DetectChar char="}" attribute="Text" context="#pop"/>
        <IncludeRules context="Interpolation"/>
      </context>

      <context name="String" attribute="String" lineEndContext="#pop">
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
        <RegExpr String="\\." attribute="Marker"/>
        <IncludeRules context="Sequences"/>
        <RegExpr String="\{\{(?:-(?=\s))?" attribute="Delimiter" context="QuotedAction"/>
      </context>
      <context name="QuotedAction" attribute="Text" lineEndContext="#pop#pop">
        <DetectChar char="&quot;" lookAhead="true" context="#pop"/>
        <RegExpr String="(?:\s-)?\}\}" attribute="Delimiter" context="#pop"/>
        <RegExpr String="\\&quot;[^&quot;]*?\\&quot;|`[^`&quot;]*`|\\." attribute="String"/>
        <IncludeRules context="Sequences"/>
        <IncludeRules context="Words##Go Template"/>
      </context>

      <context name="Heredoc" attribute="Text" lineEndContext="#stay" dynamic="true">
        <RegExpr String="^\s*%1\s*$" attribute="Marker" column="0" dynamic="true" context="#pop" endRegion="Heredoc"/>
        <IncludeRules context="Sequences"/>
        <RegExpr String="\{\{(?:- )?/\*" attribute="Comment" context="ActionComment"/>
        <RegExpr String="\{\{(?:-(?=\s))?" attribute="Delimiter" context="Action"/>
      </context>
      <context name="Rules" attribute="Text" lineEndContext="#stay" dynamic="true">
        <RegExpr String="^\s*%1\s*$" attribute="Marker" column="0" dynamic="true" context="#pop" endRegion="Heredoc"/>
        <IncludeRules context="Body"/>
      </context>
      <context name="ActionComment" attribute="Comment" lineEndContext="#stay">
        <IncludeRules context="Escape"/>
        <IncludeRules context="Comment##Go Template"/>
      </context>
      <context name="Action" attribute="Text" lineEndContext="#stay">
        <IncludeRules context="Escape"/>
        <RegExpr String="(?:\s-)?\}\}" attribute="Delimiter" context="#pop"/>
        <DetectChar char="&quot;" attribute="String" context="ActionString"/>
        <RegExpr String="`[^`]*`" attribute="String"/>
        <IncludeRules context="Sequences"/>
        <IncludeRules context="Words##Go Template"/>
      </context>
      <context name="ActionString" attribute="String" lineEndContext="#pop">
        <DetectChar char="&quot;" attribute="String" context="#pop"/>
        <RegExpr String="\\." attribute="String"/>
        <IncludeRules context="Sequences"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Block" defStyleNum="dsDataType"/>
      <itemData name="Argument" defStyleNum="dsNormal"/>
      <itemData name="Reference" defStyleNum="dsOthers"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Marker" defStyleNum="dsOthers"/>
      <itemData name="RunTime" defStyleNum="dsInformation"/>
      <itemData name="Delimiter" defStyleNum="dsAnnotation"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general><keywords casesensitive="1" weakDeliminator="-" additionalDeliminator="&quot;"/></general>
</language>
