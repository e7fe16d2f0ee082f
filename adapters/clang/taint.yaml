Propagations:
{% for name in endpoints.sources %}
  - {Name: "{{ name }}", DstArgs: [-1]}
{% endfor %}
Sinks:
{% for name in endpoints.sinks %}
  - {Name: "{{ name }}", Args: {{ range(16) | list }}}
{% endfor %}
