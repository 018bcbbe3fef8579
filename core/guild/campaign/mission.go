package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
)

// Mission is a job for the party, as the GM has prepared it.
type Mission struct {
	record.Header
	Name     string `json:"name"`
	Briefing string `json:"briefing,omitempty"` // Markdown, for the players
	Secrets  string `json:"secrets,omitempty"`  // Markdown, for the GM alone
	Timeline Key    `json:"timeline,omitempty"`
	// Cast is the campaign's NPCs who belong to the mission as a whole. Each scene has its own as well.
	Cast   []record.ID `json:"cast,omitempty"`
	Scenes []Scene     `json:"scenes,omitempty"` // in the order of play
	Clues  []Clue      `json:"clues,omitempty"`
	Pay    Pay         `json:"pay"`
	// Intended is the name of the difficulty that its fights are meant to have together, as package forecast gives it.
	Intended string `json:"intended,omitempty"`

	LastKey Key `json:"last_key,omitempty"`
}

// Kind implements record.Document.
func (*Mission) Kind() record.Kind { return "mission" }

// Title implements record.Document.
func (m *Mission) Title() string { return cmp.Or(m.Name, "Unnamed mission") }

// NewMission starts a mission at the usual pay.
func NewMission(rules *guild.Ruleset, name string) Mission {
	return Mission{Name: name, Pay: Pay{Fee: rules.Credits.MissionPay}}
}

// Copy is a mission to be changed apart from this one. It links to the same encounters.
func (m *Mission) Copy() Mission {
	c := *m
	c.Header, c.Name = record.Header{}, m.Title()+" (copy)"
	c.Cast, c.Scenes, c.Clues = slices.Clone(m.Cast), slices.Clone(m.Scenes), slices.Clone(m.Clues)
	for i, s := range c.Scenes {
		c.Scenes[i] = s.clone()
	}
	return c
}

// Check is a roll that the GM expects to call for.
type Check struct {
	Name   string       `json:"name"`
	Skill  guild.Skill  `json:"skill"`
	Stat   *guild.Stat  `json:"stat,omitempty"` // in place of the skill's usual one
	Target guild.Target `json:"target"`
	Rating string       `json:"rating,omitempty"` // of the mission's timeline, which moves the TN
	Notes  string       `json:"notes,omitempty"`
}

// UsualTN is the target number for the tier of the party's first Hero, who may be nil.
func UsualTN(rules *guild.Ruleset, first *hero.Sheet) int {
	if first == nil {
		return rules.Tiers[0].TN
	}
	return rules.Tiers[first.Tier-1].TN
}

// In is the check's target once the timeline's rating is counted. The timeline may be nil.
func (k Check) In(rules *guild.Ruleset, t *Timeline) guild.Target {
	k.Target.TN = max(k.Target.TN+rules.Rolls.RatingStep*t.Rated(k.Rating), 0)
	return k.Target
}

// Bonus is what someone adds to the d20.
func (k Check) Bonus(who guild.StatBlock) int {
	if k.Stat == nil {
		return who.Skills[k.Skill]
	}
	if k.Skill == guild.AttackSkill && who.Ranged > who.Melee {
		return who.Ranged - who.Stats[guild.Dexterity] + who.Stats[*k.Stat]
	}
	return who.Skills[k.Skill] - who.Stats[k.Skill.Stat()] + who.Stats[*k.Stat]
}

// Rolls names the skill, with its stat if that is not the usual one: "Athletics (Str)".
func (k Check) Rolls() string {
	if k.Stat == nil {
		return k.Skill.String()
	}
	return fmt.Sprintf("%s (%s)", k.Skill, k.Stat.Short())
}

// Completed reports whether a closed game night ended the mission.
func (c *Campaign) Completed(mission record.ID) bool {
	return slices.ContainsFunc(c.Nights, func(n Night) bool { return n.MissionOver && n.Mission == mission })
}

// Ahead lists the missions still to be played, the next one first.
func (c *Campaign) Ahead() []record.ID {
	return slices.DeleteFunc(slices.Clone(c.Missions), c.Completed)
}

// PlayNext moves a mission ahead of all that are still to be played.
func (c *Campaign) PlayNext(mission record.ID) {
	c.Missions = slices.DeleteFunc(c.Missions, func(id record.ID) bool { return id == mission })
	at := slices.IndexFunc(c.Missions, func(id record.ID) bool { return !c.Completed(id) })
	if at < 0 {
		at = len(c.Missions)
	}
	c.Missions = slices.Insert(c.Missions, at, mission)
}
