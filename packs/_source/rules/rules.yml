# This page is made from the module's own data, by `npm run docs`.
_id: hwRulesJournal00
_key: "!journal!hwRulesJournal00"
name: Rules of hostile worlds
pages:
  - _id: hwRulesPage00000
    _key: "!journal.pages!hwRulesJournal00.hwRulesPage00000"
    name: Star Wars 5e
    type: text
    sort: 100
    text:
      format: 1
      content: |-
        <table>
        <tr><th>Where</th><th>What it does</th></tr>
        <tr><td>100 °F to 120 °F</td><td>Extreme heat, every hour: Constitution save, DC 5, then +1 each time. Failure: 1 level of exhaustion. Disadvantage: Medium armour or Heavy armour or Heavy clothing or Cold-weather gear. Spared: Enviro-suit, with “Too much for suits” off; Immune (exhaustion); Resistant (fire damage); Adapted to heat; Water is at hand; In water or Under water.</td></tr>
        <tr><td>over 120 °F to 140 °F</td><td>Severe heat, every 10 minutes: Constitution save, DC 10, then +1 each time. Failure: 1 level of exhaustion. Fails automatically: Medium armour or Heavy armour or Heavy clothing or Cold-weather gear. −4 Medium armour or Heavy armour, Heavy clothing or Cold-weather gear, or Light armour. Advantage: Resistant (fire damage) or Adapted to heat. Spared: Enviro-suit, with “Too much for suits” off; Immune (exhaustion).</td></tr>
        <tr><td>Over 140 °F</td><td>Scorching air, every minute, with no save: 1d6 fire damage. Spared: Enviro-suit, with “Too much for suits” off; Immune (fire damage); Does not breathe or Own air supply.</td></tr>
        <tr><td>Over 140 °F</td><td>Fatal heat, every 5 minutes: Constitution save, DC 10, then +1 each time. Failure: 1d4 fire damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>−25 °F to 0 °F</td><td>Extreme cold, every hour: Constitution save, DC 10. Failure: 1 level of exhaustion. Spared: Enviro-suit, with “Too much for suits” off; Immune (exhaustion); Cold-weather gear; Resistant (cold damage); Adapted to cold.</td></tr>
        <tr><td>−50 °F to under −25 °F</td><td>Severe cold, every 10 minutes: Constitution save, DC 10, then +1 each time. Failure: 1 level of exhaustion. Advantage: Resistant (cold damage) or Adapted to cold. Spared: Enviro-suit, with “Too much for suits” off; Immune (exhaustion); Cold-weather gear.</td></tr>
        <tr><td>Under −50 °F</td><td>Freezing exposure, every minute, with no save: 1d6 cold damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>Under −50 °F</td><td>Fatal cold, every minute: Constitution save, DC 10, then +1 each time. Failure: 1d4 cold damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>40 °F or less and In water or Under water</td><td>Frigid water, every minute after the first 10 minutes: Constitution save, DC 10. Failure: 1 level of exhaustion. Spared: Enviro-suit, with “Too much for suits” off; Resistant (cold damage); Adapted to cold.</td></tr>
        <tr><td>1,300 °F or more</td><td>Lava, on entering or at the start of each turn, at most once in a turn, with no save: 10d10 fire damage. Spared: Enviro-suit, with “Too much for suits” off; Flying.</td></tr>
        <tr><td>212 °F to under 1,300 °F and In water or Under water</td><td>Boiling water, on entering or at the start of each turn, at most once in a turn, with no save: 1d6 fire damage (if: not Under water) and 10d6 fire damage (if: Under water). Spared: Enviro-suit, with “Too much for suits” off; Flying.</td></tr>
        <tr><td>Pace: Slow, Normal, or Fast</td><td>Forced march, every hour after the first 8 hours: Constitution save, DC 11, then +1 each time. Failure: 1 level of exhaustion. Shelter is no help. Spared: not Acclimated to thin air, with Altitude: 10,000 ft or more.</td></tr>
        <tr><td>Altitude: 10,000 ft or more and Pace: Slow, Normal, or Fast</td><td>Forced march at altitude, every hour after the first 4 hours: Constitution save, DC 12, then +2 each time. Failure: 1 level of exhaustion. Shelter is no help. Spared: Acclimated to thin air.</td></tr>
        <tr><td>Water to drink: Half, Less than half, or None</td><td>Dehydration, every 1 day, with no save: 1 level of exhaustion (if: Water to drink: Less than half or None) and Dehydrated (if: Water to drink: Less than half or None). Shelter is no help. Dehydrated: A rest removes no exhaustion. It ends after 1 day spent clear. Spared: construct or undead.</td></tr>
        <tr><td>Food: Half or Less than half</td><td>Short rations, every 1 day: Constitution save, DC 10. Failure: 1 level of exhaustion (if: Food: Less than half) and Malnourished (if: Food: Less than half). Shelter is no help. Malnourished: A rest removes no exhaustion. It ends after 1 day spent clear. Spared: construct or undead.</td></tr>
        <tr><td>Food: None</td><td>Starvation, every 1 day after the first 4 days, with no save: 1 level of exhaustion and Malnourished. Shelter is no help. Malnourished: A rest removes no exhaustion. It ends after 1 day spent clear. Spared: construct or undead.</td></tr>
        <tr><td>Thin air</td><td>Thin air, every hour: Constitution save, DC 10, then +1 each time. Failure: Weakened by the air.</td></tr>
        <tr><td>Severely thin air</td><td>Thin air, every hour: Constitution save, DC 10, then +1 each time. Failure: Weakened by the air and a save against altitude sickness.</td></tr>
        <tr><td>Thick air</td><td>Thick air, every hour: Constitution save, DC 10, then +1 each time. Failure: Poisoned by the air. Changes: Piloting aircraft +5 and Fly speed +5 ft.</td></tr>
        <tr><td>Severely thick air</td><td>Severely thick air, every minute: Constitution save, DC 10, then +1 each time. Failure: Out of air. Changes: Piloting aircraft +5 and Fly speed +5 ft.</td></tr>
        <tr><td>Vacuum</td><td>Vacuum, after 6 seconds, with no save: 0 hit points. Changes: Wings do not work.</td></tr>
        <tr><td>Toxic air, light</td><td>Toxic air, every hour: Constitution save, DC 10. Failure: Poisoned by the air.</td></tr>
        <tr><td>Toxic air, heavy</td><td>Toxic air, every round: Constitution save, DC 15. Failure: 1d6 poison damage and Poisoned by the air.</td></tr>
        <tr><td>Toxic air, choking</td><td>Toxic air, every round: Constitution save, DC 15. Failure: 1d6 poison damage and Poisoned by the air. Suffocation, after 6 seconds, with no save: 0 hit points.</td></tr>
        <tr><td>Under water, 150 ft deep</td><td>Held breath, after 1 minute, with no save: Out of breath. Drowning, after 6 seconds, with no save: 0 hit points. Deep water, every hour: Constitution save, DC 10. Failure: 1 level of exhaustion. Those times are for an average Constitution. A higher one lasts longer. Out of breath: suffocating.</td></tr>
        </table>
  - _id: hwRulesPage00001
    _key: "!journal.pages!hwRulesJournal00.hwRulesPage00001"
    name: 5e SRD
    type: text
    sort: 200
    text:
      format: 1
      content: |-
        <table>
        <tr><th>Where</th><th>What it does</th></tr>
        <tr><td>100 °F to 212 °F</td><td>Extreme heat, every hour: Constitution save, DC 5, then +1 each time. Failure: 1 level of exhaustion. Disadvantage: Medium armour or Heavy armour or Heavy clothing or Cold-weather gear. Spared: Enviro-suit, with “Too much for suits” off; Immune (exhaustion); Resistant (fire damage); Adapted to heat; Water is at hand; In water or Under water.</td></tr>
        <tr><td>Over 212 °F</td><td>Scorching air, every minute, with no save: 1d6 fire damage. Spared: Enviro-suit, with “Too much for suits” off; Immune (fire damage); Does not breathe or Own air supply.</td></tr>
        <tr><td>Over 212 °F</td><td>Fatal heat, every 5 minutes: Constitution save, DC 10, then +1 each time. Failure: 1d4 fire damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>−130 °F to 0 °F</td><td>Extreme cold, every hour: Constitution save, DC 10. Failure: 1 level of exhaustion. Spared: Enviro-suit, with “Too much for suits” off; Immune (exhaustion); Cold-weather gear; Resistant (cold damage); Adapted to cold.</td></tr>
        <tr><td>Under −130 °F</td><td>Freezing exposure, every minute, with no save: 1d6 cold damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>Under −130 °F</td><td>Fatal cold, every minute: Constitution save, DC 10, then +1 each time. Failure: 1d4 cold damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>40 °F or less and In water or Under water</td><td>Frigid water, every minute after the first 10 minutes: Constitution save, DC 10. Failure: 1 level of exhaustion. Spared: Enviro-suit, with “Too much for suits” off; Resistant (cold damage); Adapted to cold.</td></tr>
        <tr><td>1,300 °F or more</td><td>Lava, on entering or at the start of each turn, at most once in a turn, with no save: 10d10 fire damage. Spared: Enviro-suit, with “Too much for suits” off; Flying.</td></tr>
        <tr><td>212 °F to under 1,300 °F and In water or Under water</td><td>Boiling water, on entering or at the start of each turn, at most once in a turn, with no save: 1d6 fire damage (if: not Under water) and 10d6 fire damage (if: Under water). Spared: Enviro-suit, with “Too much for suits” off; Flying.</td></tr>
        <tr><td>Pace: Slow, Normal, or Fast</td><td>Forced march, every hour after the first 8 hours: Constitution save, DC 11, then +1 each time. Failure: 1 level of exhaustion. Shelter is no help. Spared: not Acclimated to thin air, with Altitude: 10,000 ft or more.</td></tr>
        <tr><td>Altitude: 10,000 ft or more and Pace: Slow, Normal, or Fast</td><td>Forced march at altitude, every hour after the first 4 hours: Constitution save, DC 12, then +2 each time. Failure: 1 level of exhaustion. Shelter is no help. Spared: Acclimated to thin air.</td></tr>
        <tr><td>Water to drink: Half, Less than half, or None</td><td>Dehydration, every 1 day, with no save: 1 level of exhaustion (if: Water to drink: Less than half or None) and Dehydrated (if: Water to drink: Less than half or None). Shelter is no help. Dehydrated: A rest removes no exhaustion. It ends after 1 day spent clear. Spared: construct or undead.</td></tr>
        <tr><td>Food: Half or Less than half</td><td>Short rations, every 1 day: Constitution save, DC 10. Failure: 1 level of exhaustion (if: Food: Less than half) and Malnourished (if: Food: Less than half). Shelter is no help. Malnourished: A rest removes no exhaustion. It ends after 1 day spent clear. Spared: construct or undead.</td></tr>
        <tr><td>Food: None</td><td>Starvation, every 1 day after the first 4 days, with no save: 1 level of exhaustion and Malnourished. Shelter is no help. Malnourished: A rest removes no exhaustion. It ends after 1 day spent clear. Spared: construct or undead.</td></tr>
        <tr><td>Thin air</td><td>Thin air, every hour: Constitution save, DC 10, then +1 each time. Failure: Weakened by the air.</td></tr>
        <tr><td>Severely thin air</td><td>Thin air, every hour: Constitution save, DC 10, then +1 each time. Failure: Weakened by the air and a save against altitude sickness.</td></tr>
        <tr><td>Thick air</td><td>Thick air, every hour: Constitution save, DC 10, then +1 each time. Failure: Poisoned by the air. Changes: Piloting aircraft +5 and Fly speed +5 ft.</td></tr>
        <tr><td>Severely thick air</td><td>Severely thick air, every minute: Constitution save, DC 10, then +1 each time. Failure: Out of air. Changes: Piloting aircraft +5 and Fly speed +5 ft.</td></tr>
        <tr><td>Vacuum</td><td>Vacuum, after 6 seconds, with no save: 0 hit points. Changes: Wings do not work.</td></tr>
        <tr><td>Toxic air, light</td><td>Toxic air, every hour: Constitution save, DC 10. Failure: Poisoned by the air.</td></tr>
        <tr><td>Toxic air, heavy</td><td>Toxic air, every round: Constitution save, DC 15. Failure: 1d6 poison damage and Poisoned by the air.</td></tr>
        <tr><td>Toxic air, choking</td><td>Toxic air, every round: Constitution save, DC 15. Failure: 1d6 poison damage and Poisoned by the air. Held breath, after 1 minute, with no save: Out of breath. Suffocation, after 6 seconds, with no save: 0 hit points. Those times are for an average Constitution. A higher one lasts longer. Out of breath: suffocating.</td></tr>
        <tr><td>Under water, 150 ft deep</td><td>Held breath, after 1 minute, with no save: Out of breath. Drowning, after 6 seconds, with no save: 0 hit points. Deep water, every hour: Constitution save, DC 10. Failure: 1 level of exhaustion. Those times are for an average Constitution. A higher one lasts longer. Out of breath: suffocating.</td></tr>
        </table>
  - _id: hwRulesPage00002
    _key: "!journal.pages!hwRulesJournal00.hwRulesPage00002"
    name: d20 (3.5, Pathfinder 1e, Starfinder 1e)
    type: text
    sort: 300
    text:
      format: 1
      content: |-
        <table>
        <tr><th>Where</th><th>What it does</th></tr>
        <tr><td>0 °F to under 40 °F</td><td>Cold weather, every hour: Constitution save, DC 15, then +1 each time. Failure: 1d6 nonlethal cold damage. Spared: Enviro-suit, with “Too much for suits” off; Immune (cold damage); Vacuum and Dry; Resistant (cold damage); Adapted to cold; Cold-weather gear.</td></tr>
        <tr><td>−20 °F to under 0 °F</td><td>Severe cold, every 10 minutes: Constitution save, DC 15, then +1 each time. Failure: 1d6 nonlethal cold damage. Every 1 hour instead: Cold-weather gear. Spared: Enviro-suit, with “Too much for suits” off; Immune (cold damage); Vacuum and Dry; Resistant (cold damage); Adapted to cold.</td></tr>
        <tr><td>Under −20 °F</td><td>Freezing exposure, every minute, with no save: 1d6 cold damage. Spared: Enviro-suit, with “Too much for suits” off; Immune (cold damage); Vacuum and Dry.</td></tr>
        <tr><td>Under −20 °F</td><td>Extreme cold, every minute: Constitution save, DC 15, then +1 each time. Failure: 1d4 nonlethal cold damage. Spared: Enviro-suit, with “Too much for suits” off; Immune (cold damage); Vacuum and Dry.</td></tr>
        <tr><td>over 90 °F to 110 °F</td><td>Hot weather, every hour: Constitution save, DC 15, then +1 each time. Failure: 1d4 nonlethal fire damage. −4 Light armour, Medium armour, or Heavy armour or Heavy clothing or Cold-weather gear. Spared: Enviro-suit, with “Too much for suits” off; Immune (fire damage); Resistant (fire damage); Adapted to heat.</td></tr>
        <tr><td>over 110 °F to 140 °F</td><td>Severe heat, every 10 minutes: Constitution save, DC 15, then +1 each time. Failure: 1d4 nonlethal fire damage. −4 Light armour, Medium armour, or Heavy armour or Heavy clothing or Cold-weather gear. Spared: Enviro-suit, with “Too much for suits” off; Immune (fire damage); Resistant (fire damage); Adapted to heat.</td></tr>
        <tr><td>Over 140 °F</td><td>Scorching air, every minute, with no save: 1d6 fire damage. Spared: Enviro-suit, with “Too much for suits” off; Immune (fire damage); Does not breathe or Own air supply.</td></tr>
        <tr><td>Over 140 °F</td><td>Extreme heat, every 5 minutes: Constitution save, DC 15, then +1 each time. Failure: 1d4 nonlethal fire damage. −4 Light armour, Medium armour, or Heavy armour or Heavy clothing or Cold-weather gear. Spared: Enviro-suit, with “Too much for suits” off; Immune (fire damage).</td></tr>
        <tr><td>40 °F or less and In water or Under water</td><td>Frigid water, every minute, with no save: 1d6 nonlethal cold damage. Spared: Enviro-suit, with “Too much for suits” off; Resistant (cold damage); Adapted to cold.</td></tr>
        <tr><td>1,300 °F or more</td><td>Lava, on entering or at the start of each turn, at most once in a turn, with no save: 2d6 fire damage (if: not In water or Under water), 20d6 fire damage (if: In water or Under water), Spattered with lava for 1d3 rounds (if: not In water or Under water), and Coated in lava for 1d3 rounds (if: In water or Under water). Spattered with lava: no change to the sheet. It ends as soon as the creature is clear. Coated in lava: no change to the sheet. It ends as soon as the creature is clear. Spared: Enviro-suit, with “Too much for suits” off; Flying; Resistant (fire damage).</td></tr>
        <tr><td>212 °F to under 1,300 °F and In water or Under water</td><td>Boiling water, on entering or at the start of each turn, at most once in a turn, with no save: 1d6 fire damage (if: not Under water) and 10d6 fire damage (if: Under water). Spared: Enviro-suit, with “Too much for suits” off; Flying.</td></tr>
        <tr><td>Pace: Slow, Normal, or Fast</td><td>Forced march, every hour after the first 8 hours: Constitution check, DC 10, then +2 each time. Failure: 1d6 nonlethal damage and fatigue (a first level of exhaustion). Shelter is no help.</td></tr>
        <tr><td>Altitude: 5,000 ft or more</td><td>Altitude, every hour: Constitution save, DC 15, then +1 each time. Failure: Fatigued by altitude. +4 Acclimated to thin air. Shelter is no help. Fatigued by altitude: fatigued. It ends as soon as the creature is clear. Spared: Enviro-suit, with “Too much for suits” off; Does not breathe or Own air supply; Acclimated to thin air and not Altitude: Over 15,000 ft.</td></tr>
        <tr><td>Altitude: Over 15,000 ft</td><td>Altitude sickness, every 6 hours: Constitution save, DC 15, then +1 each time. Failure: 1 off Strength, 1 off Dexterity, 1 off Constitution, 1 off Intelligence, 1 off Wisdom, and 1 off Charisma. +4 Acclimated to thin air. Shelter is no help. Spared: Enviro-suit, with “Too much for suits” off; Does not breathe or Own air supply; Acclimated to thin air and not Altitude: Over 15,000 ft.</td></tr>
        <tr><td>Water to drink: Half, Less than half, or None</td><td>Thirst, every hour after the first 34 hours: Constitution check, DC 10, then +1 each time. Failure: 1d6 nonlethal damage and Parched. Shelter is no help. Parched: fatigued and No healing. It ends as soon as the creature is clear. Spared: construct or undead.</td></tr>
        <tr><td>Food: Half, Less than half, or None</td><td>Starvation, every 1 day after the first 3 days: Constitution check, DC 10, then +1 each time. Failure: 1d6 nonlethal damage and Starving. Shelter is no help. Starving: fatigued and No healing. It ends as soon as the creature is clear. Spared: construct or undead.</td></tr>
        <tr><td>Thin air</td><td>Thin air, every hour: Constitution save, DC 15, then +1 each time. Failure: Fatigued by the air.</td></tr>
        <tr><td>Severely thin air</td><td>Thin air, every hour: Constitution save, DC 15, then +1 each time. Failure: Fatigued by the air and a save against altitude sickness.</td></tr>
        <tr><td>Thick air</td><td>Thick air, every hour: Constitution save, DC 15, then +1 each time. Failure: Poisoned by the air. Changes: Piloting aircraft +5 and Fly speed +5 ft.</td></tr>
        <tr><td>Severely thick air</td><td>Severely thick air, every minute: Constitution save, DC 15, then +1 each time. Failure: Out of air. Changes: Piloting aircraft +5 and Fly speed +5 ft.</td></tr>
        <tr><td>Vacuum</td><td>Decompression, on entering, with no save: 3d6 bludgeoning damage. Vacuum, every round, with no save: 1d6 bludgeoning damage. Suffocation, every round, with no save: 0 hit points. Changes: Wings do not work.</td></tr>
        <tr><td>Toxic air, light</td><td>Toxic air, every hour: Constitution save, DC 10. Failure: Poisoned by the air.</td></tr>
        <tr><td>Toxic air, heavy</td><td>Toxic air, every round: Constitution save, DC 15. Failure: 1d6 poison damage and Poisoned by the air.</td></tr>
        <tr><td>Toxic air, choking</td><td>Toxic air, every round: Constitution save, DC 15. Failure: 1d6 poison damage and Poisoned by the air. Held breath, after 2 minutes, with no save: Out of breath. Suffocation, every round: Constitution check, DC 10, then +1 each time. Failure: 0 hit points. Those times are for an average Constitution. A higher one lasts longer.</td></tr>
        <tr><td>Under water, 150 ft deep</td><td>Held breath, after 2 minutes, with no save: Out of breath. Drowning, every round: Constitution check, DC 10, then +1 each time. Failure: 0 hit points. Deep water, every minute: Constitution save, DC 15, then +1 each time. Failure: 1d6 damage. Those times are for an average Constitution. A higher one lasts longer.</td></tr>
        </table>
  - _id: hwRulesPage00003
    _key: "!journal.pages!hwRulesJournal00.hwRulesPage00003"
    name: Pathfinder 2e and Starfinder 2e
    type: text
    sort: 400
    text:
      format: 1
      content: |-
        <table>
        <tr><th>Where</th><th>What it does</th></tr>
        <tr><td>over −21 °F to 12 °F</td><td>Severe cold, every hour, with no save: 1d6 cold damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>over −80 °F to −21 °F</td><td>Extreme cold, every 10 minutes, with no save: 1d6 cold damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>−80 °F or less</td><td>Incredible cold, every minute, with no save: 4d6 cold damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>105 °F to under 115 °F</td><td>Severe heat, every hour, with no save: 1d6 fire damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>115 °F to under 140 °F</td><td>Extreme heat, every 10 minutes, with no save: 1d6 fire damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>140 °F or more</td><td>Incredible heat, every minute, with no save: 4d6 fire damage. Spared: Enviro-suit, with “Too much for suits” off.</td></tr>
        <tr><td>1,300 °F or more</td><td>Lava, on entering or at the start of each turn, at most once in a turn, with no save: 18d6 fire damage. Spared: Enviro-suit, with “Too much for suits” off; Flying.</td></tr>
        <tr><td>212 °F to under 1,300 °F and In water or Under water</td><td>Boiling water, on entering or at the start of each turn, at most once in a turn, with no save: 1d6 fire damage (if: not Under water) and 10d6 fire damage (if: Under water). Spared: Enviro-suit, with “Too much for suits” off; Flying.</td></tr>
        <tr><td>Water to drink: Half, Less than half, or None</td><td>Going without water, on entering, with no save: Thirsty. Shelter is no help. Thirsty: fatigued. It ends as soon as the creature is clear. Spared: construct or undead.</td></tr>
        <tr><td>Food: Half, Less than half, or None</td><td>Going without food, on entering, with no save: Hungry. Shelter is no help. Hungry: fatigued. It ends as soon as the creature is clear. Spared: construct or undead.</td></tr>
        <tr><td>Water to drink: Half, Less than half, or None</td><td>Thirst, every hour after the first 1 day, with no save: 1d4 damage and Parched. Shelter is no help. Parched: No healing. It ends as soon as the creature is clear. Spared: construct or undead.</td></tr>
        <tr><td>Food: Half, Less than half, or None</td><td>Starvation, every 1 day after the first 1 day, with no save: 1 damage and Starving. Shelter is no help. Starving: No healing. It ends as soon as the creature is clear. Spared: construct or undead.</td></tr>
        <tr><td>Thin air</td><td>Thin air, every hour: Constitution save, DC 10, then +1 each time. Failure: Weakened by the air.</td></tr>
        <tr><td>Severely thin air</td><td>Thin air, every hour: Constitution save, DC 10, then +1 each time. Failure: Weakened by the air and a save against altitude sickness.</td></tr>
        <tr><td>Thick air</td><td>Thick air, every hour: Constitution save, DC 10, then +1 each time. Failure: Poisoned by the air. Changes: Piloting aircraft +5 and Fly speed +5 ft.</td></tr>
        <tr><td>Severely thick air</td><td>Severely thick air, every minute: Constitution save, DC 10, then +1 each time. Failure: Out of air. Changes: Piloting aircraft +5 and Fly speed +5 ft.</td></tr>
        <tr><td>Vacuum</td><td>Vacuum, after 6 seconds, with no save: 0 hit points. Changes: Wings do not work.</td></tr>
        <tr><td>Toxic air, light</td><td>Toxic air, every hour: Constitution save, DC 10. Failure: Poisoned by the air.</td></tr>
        <tr><td>Toxic air, heavy</td><td>Toxic air, every round: Constitution save, DC 15. Failure: 1d6 poison damage and Poisoned by the air.</td></tr>
        <tr><td>Toxic air, choking</td><td>Toxic air, every round: Constitution save, DC 15. Failure: 1d6 poison damage and Poisoned by the air. Held breath, after 30 seconds, with no save: Out of breath. Suffocation, every round: Constitution save, DC 20, then +5 each time. Failure: 1d10 damage, plus 1d10 for each earlier check. Critical failure, if the game has them: death. Those times are for an average Constitution. A higher one lasts longer. Out of breath: unconscious.</td></tr>
        <tr><td>Under water, 150 ft deep</td><td>Held breath, after 30 seconds, with no save: Out of breath. Drowning, every round: Constitution save, DC 20, then +5 each time. Failure: 1d10 damage, plus 1d10 for each earlier check. Critical failure, if the game has them: death. Those times are for an average Constitution. A higher one lasts longer. Out of breath: unconscious.</td></tr>
        </table>
  - _id: hwRulesPage00004
    _key: "!journal.pages!hwRulesJournal00.hwRulesPage00004"
    name: Gravity in bands
    type: text
    sort: 500
    text:
      format: 1
      content: |-
        <table>
        <tr><th>At</th><th>What it does</th></tr>
        <tr><td>0 g</td><td>Long stay in low gravity, after 5 days, with no save: Used to low gravity (loses Strength on return). Changes: Carrying capacity ×10, Lifting ×10, Thrown range ×5, Blaster long range unlimited, and Checks to lift +20. In combat, creatures push off and then drift. Nothing falls.</td></tr>
        <tr><td>0.3 g</td><td>Long stay in low gravity, after 5 days, with no save: Used to low gravity (loses Strength on return). Changes: Jumps ×3, Carrying capacity ×2, Lifting ×3, Thrown range ×3, Blaster long range ×3, Checks to lift +10, and Advantage to climb or swim. Falls deal 1d4 for each 10 ft.</td></tr>
        <tr><td>2 g</td><td>Long stay in high gravity, after 5 days, with no save: Used to high gravity (loses Dexterity on return). Changes: Speed ×0.5, Jumps ×0.5, Carrying capacity ×0.5, Lifting ×0.5, Thrown range ×0.5, Checks to lift −10, and Disadvantage to climb or swim. Falls deal 1d8 for each 10 ft.</td></tr>
        <tr><td>5 g</td><td>Crushing gravity, every round, with no save: 1d6 bludgeoning damage. Long stay in high gravity, after 5 days, with no save: Used to high gravity (loses Dexterity on return). Changes: Speed ×0.5, Jumps ×0.5, Carrying capacity ×0.5, Lifting ×0.5, Thrown range ×0.5, Checks to lift −10, and Disadvantage to climb or swim. Falls deal 1d8 for each 10 ft.</td></tr>
        </table>
  - _id: hwRulesPage00005
    _key: "!journal.pages!hwRulesJournal00.hwRulesPage00005"
    name: Gravity in increments
    type: text
    sort: 600
    text:
      format: 1
      content: |-
        <table>
        <tr><th>At</th><th>What it does</th></tr>
        <tr><td>0 g</td><td>Acclimation, every 30 days: Constitution save, DC 20, then −1 each time. Failure: Drained by low gravity. Success: Softened by low gravity. Changes: Strength +10, Dexterity +10, Constitution +10, Speed ×2, and Missile range ×2.</td></tr>
        <tr><td>0.4 g</td><td>Acclimation, every 30 days: Constitution save, DC 16, then −1 each time. Failure: Drained by low gravity. Success: Softened by low gravity. Changes: Strength +6, Dexterity +6, Constitution +6, Speed ×1.5, and Missile range ×1.5. Falls deal 1d6 × 0.4 for each 10 ft.</td></tr>
        <tr><td>0.8 g</td><td>Acclimation, every 30 days: Constitution save, DC 12, then −1 each time. Failure: Drained by low gravity. Success: Softened by low gravity. Changes: Strength +2, Dexterity +2, and Constitution +2. Falls deal 1d6 × 0.8 for each 10 ft.</td></tr>
        <tr><td>1.2 g</td><td>Acclimation, every 30 days: Constitution save, DC 12, then −1 each time. Failure: Drained by high gravity and Acclimated to high gravity. Success: Acclimated to high gravity. Changes: Strength −2, Dexterity −2, and Constitution −2. Falls deal 1d6+2 for each 10 ft.</td></tr>
        <tr><td>1.5 g</td><td>Acclimation, every 30 days: Constitution save, DC 15, then −1 each time. Failure: Drained by high gravity and Acclimated to high gravity. Success: Acclimated to high gravity. Changes: Strength −5, Dexterity −5, Constitution −5, Speed ×0.5, and Missile range ×0.5. Falls deal 1d6+5 for each 10 ft.</td></tr>
        <tr><td>2 g</td><td>Acclimation, every 30 days: Constitution save, DC 20, then −1 each time. Failure: Drained by high gravity and Acclimated to high gravity. Success: Acclimated to high gravity. Changes: Strength −10, Dexterity −10, Constitution −10, Speed ×0.25, and Missile range ×0.25. Falls deal 1d6+10 for each 10 ft.</td></tr>
        </table>
  - _id: hwRulesPage00006
    _key: "!journal.pages!hwRulesJournal00.hwRulesPage00006"
    name: Gravity in degrees
    type: text
    sort: 700
    text:
      format: 1
      content: |-
        <table>
        <tr><th>At</th><th>What it does</th></tr>
        <tr><td>10 g</td><td>Heightened gravity, each combat round: Gravity Check, DC 8. Failure: prone and 10 Life Points. Changes: Combat Rolls −4 and Apparel Bonus of Weights +1.</td></tr>
        <tr><td>20 g</td><td>Heightened gravity, each combat round: Gravity Check, DC 10. Failure: prone and 20 Life Points. Changes: Combat Rolls −6 and Apparel Bonus of Weights +2.</td></tr>
        <tr><td>50 g</td><td>Heightened gravity, each combat round: Gravity Check, DC 12. Failure: prone and 50 Life Points. Changes: Combat Rolls −8 and Apparel Bonus of Weights +3.</td></tr>
        <tr><td>100 g</td><td>Heightened gravity, each combat round: Gravity Check, DC 15. Failure: prone and 100 Life Points. Changes: Combat Rolls −10 and Apparel Bonus of Weights +4.</td></tr>
        <tr><td>300 g</td><td>Heightened gravity, each combat round: Gravity Check, DC 18. Failure: prone and 300 Life Points. Changes: Combat Rolls −12 and Apparel Bonus of Weights +5.</td></tr>
        <tr><td>500 g</td><td>Heightened gravity, each combat round: Gravity Check, DC 21. Failure: prone and 500 Life Points. Changes: Combat Rolls −14 and Apparel Bonus of Weights +6.</td></tr>
        </table>
