_id: hwCampfire000000
_key: "!actors!hwCampfire000000"
name: Campfire
type: npc
img: icons/svg/fire.svg
prototypeToken:
  name: Campfire
  disposition: 0
  texture:
    src: icons/svg/fire.svg
system:
  # With no Constitution and no creature type it is an object, and takes no hazards.
  abilities:
    con:
      value: 0
items:
  - _id: hwCampfireAura00
    _key: "!actors.items!hwCampfire000000.hwCampfireAura00"
    name: Campfire
    type: equipment
    img: icons/svg/fire.svg
    system:
      equipped: true
      type:
        value: trinket
      description:
        value: >-
          <p>Within 10 feet of it the air is at least 50 °F, however cold the night.</p>
    flags:
      hostile-worlds:
        aura: '{"format":3,"value":{"radiusFeet":10,"only":"warms","environment":{"temperatureF":50}}}'
