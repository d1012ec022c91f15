<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-nomad-job">
    <comment>Nomad jobspec</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.nomad"/>
    <glob pattern="*.nomad.hcl"/>
  </mime-type>
  <mime-type type="text/x-consul-template">
    <comment>consul-template template</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ctmpl"/>
  </mime-type>
</mime-info>
