package theme_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"guildhall/assets/gameicons"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/theme"
)

var (
	settings    = []string{"fantasy", "horror", "western", "cyberpunk", "space", "superhero", "multiverse"}
	placeholder = regexp.MustCompile(`\$[a-z]+`)
	parts       = []string{"$timeline", "$patron", "$ally", "$witness", "$villain", "$agent", "$place"}
)

type checker struct {
	*testing.T
	// seen has every title, name and sentence so far, in any theme.
	seen map[string]bool
}

func (c checker) that(holds bool, format string, args ...any) {
	c.Helper()
	if !holds {
		c.Errorf(format, args...)
	}
}

func (c checker) unique(texts ...string) {
	c.Helper()
	for _, text := range texts {
		c.that(text != "" && !c.seen[text], "%q is empty, or used twice", text)
		c.seen[text] = true
	}
}

func (c checker) icon(name string) {
	c.Helper()
	haveIcons := gameicons.Outline("pig") != ""
	c.that(name == "" || !haveIcons || gameicons.Outline(name) != "", "there is no icon %q", name)
}

func (c checker) foe(f theme.Foe) (like creature.Creature) {
	c.Helper()
	all := bestiary.All()
	i := slices.IndexFunc(all, func(b creature.Creature) bool { return b.Name == f.Like })
	if c.icon(f.Icon); i < 0 {
		c.Errorf("the bestiary has no %q", f.Like)
		return like
	}
	own := slices.DeleteFunc(slices.Clone(all[i].Abilities), func(a guild.Ability) bool { return a.Summons != nil })
	c.that(len(f.Abilities) == len(own) || len(f.Abilities) == 0 && all[i].Mind.Role != guild.Boss,
		"%s needs new names for %d abilities", f.Like, len(own))
	return all[i]
}

func (c checker) scene(s theme.Scene, fight, opening bool) {
	c.Helper()
	c.unique(s.Title, s.Place.Name, s.Place.About, s.Read, s.Text)
	c.that(opening == (s.Clue == "") && (opening || strings.Contains(s.Clue, "$place")), "%s: its clue is wrong",
		s.Title)
	c.that(!strings.Contains(s.Read, "$villain") && !strings.Contains(s.Read, "$agent"), "%s names a stranger", s.Title)
	c.that(fight == (len(s.Foes) > 0) && fight == (len(s.Maps) > 0) && fight == (s.Tactics != ""),
		"%s: only a fight has foes, maps and tactics", s.Title)
	c.that(fight || len(s.Checks) > 0, "%s has no check", s.Title)
	c.that(s.Goal != combat.ReachPlace && len(s.Foes) <= 3, "%s cannot be drafted", s.Title)
	for _, kind := range s.Maps {
		_, _, err := battlemap.ParseKind(kind)
		c.that(err == nil, "%s: %v", s.Title, err)
	}
	for i, f := range s.Foes {
		like := c.foe(f)
		c.that(like.Mind.Role != guild.Boss && like.Size.Squares() <= 3, "%s: %s is too great a foe", s.Title, f.Like)
		c.that(i > 0 || !f.Late && like.Class != guild.KindMinion, "%s: its first foe is late, or minions", s.Title)
	}
	for _, k := range s.Checks {
		c.that(k.Name != "" && k.Pass != "" && k.Fail != "" && k.Skill != guild.AttackSkill && k.Steps >= -1 &&
			k.Steps <= 1,
			"%s: the check %q is incomplete", s.Title, k.Name)
	}
}

func texts(v reflect.Value) (all []string) {
	switch v.Kind() {
	case reflect.String:
		return []string{v.String()}
	case reflect.Struct:
		for _, field := range v.Fields() {
			all = append(all, texts(field)...)
		}
	case reflect.Slice:
		for _, item := range v.Seq2() {
			all = append(all, texts(item)...)
		}
	default:
	}
	return all
}

func (c checker) theme(t theme.Theme) {
	counts := []int{len(t.Titles), len(t.Timeline.Names), len(t.Openings), len(t.Meetings), len(t.Parleys),
		len(t.Fights), len(t.Twists), len(t.Finales), len(t.Clues), len(t.Complications), len(t.Treasure)}
	c.that(slices.Equal(counts, []int{3, 3, 2, 2, 2, 3, 2, 2, 3, 3, 3}), "its lists are %v long", counts)
	c.unique(slices.Concat(t.Titles, t.Timeline.Names, t.Clues, t.Complications, texts(reflect.ValueOf(t.Treasure)),
		[]string{t.Timeline.Setting, t.Briefing, t.Change, t.Society, t.Bonus, t.Handout.Title, t.Handout.Text})...)
	c.that(strings.Contains(t.Briefing, "Society") && !strings.Contains(t.Briefing+t.Handout.Text, "$villain"),
		"the briefing leaves out the Society, or names the villain")
	c.that(strings.Contains(t.Change, "$villain") && strings.Contains(t.Society, "$agent"), "the secrets name nobody")
	for _, p := range []theme.Person{t.Ally, t.Witness, t.Villain} {
		c.unique(p.Wants, p.Notes)
		c.that(p.Role != "" && p.Faction != "" && p.Icon != "", "%q is incomplete", p.Role)
		c.icon(p.Icon)
	}
	c.that(c.foe(t.Boss).Mind.Role == guild.Boss && t.Boss.Name == "", "its boss is no boss, or has a name")
	for _, s := range t.Openings {
		c.scene(s, false, true)
		c.that(strings.Contains(s.Text, "$ally"), "%s does not bring in the ally", s.Title)
	}
	for part, scenes := range map[string][]theme.Scene{"$witness": t.Meetings, "$agent": t.Parleys} {
		for _, s := range scenes {
			c.scene(s, false, false)
			c.that(strings.Contains(s.Text, part), "%s lacks %s", s.Title, part)
		}
	}
	for _, s := range t.Fights {
		c.scene(s, true, false)
	}
	for _, s := range t.Finales {
		c.scene(s, true, false)
		c.that(strings.Contains(s.Text, "$villain") && len(s.Foes) <= 2, "%s lacks the villain, or is crowded", s.Title)
	}
	for _, w := range t.Twists {
		c.scene(w.Scene, false, false)
		c.unique(append([]string{w.Secret, w.Ending, w.Thread}, w.Hints...)...)
		c.that(len(w.Hints) == 2, "%s needs two hints", w.Title)
	}
	alone := fmt.Sprint(t.Complications, t.Treasure, t.Titles, t.Timeline)
	scenes := slices.Concat(t.Openings, t.Meetings, t.Parleys, t.Fights, t.Finales)
	for _, w := range t.Twists {
		scenes = append(scenes, w.Scene)
	}
	for _, s := range scenes {
		alone += s.Title + s.Place.Name + s.Place.About
	}
	c.that(!placeholder.MatchString(alone), "%s is in a text that must stand alone", placeholder.FindString(alone))
	for _, name := range placeholder.FindAllString(strings.Join(texts(reflect.ValueOf(t)), " "), -1) {
		c.that(slices.Contains(parts, name), "there is no %s", name)
	}
}

func TestEverySettingHasSixWholeThemes(t *testing.T) {
	seen := map[string]bool{}
	for _, setting := range settings {
		t.Run(setting, func(t *testing.T) {
			all, err := theme.Themes(setting)
			if err != nil || len(all) < 6 {
				t.Errorf("it has %d themes: %v", len(all), err)
			}
			for _, one := range all {
				t.Run(one.Key, func(t *testing.T) { checker{t, seen}.theme(one) })
			}
			c := checker{t, seen}
			tables, err := theme.TablesOf(setting)
			c.that(err == nil && min(len(tables.Given), len(tables.Family)) >= 24 && len(tables.People) >= 10,
				"its tables are short: %v", err)
			for _, p := range tables.People {
				c.unique(p.Wants)
				c.icon(p.Icon)
			}
		})
	}
}

func TestTheCommonTables(t *testing.T) {
	common, err := theme.CommonTables()
	if err != nil {
		t.Fatal(err)
	}
	c := checker{t, map[string]bool{}}
	c.unique(common.Manners...)
	for _, s := range common.Ambushes {
		c.scene(s, true, false)
	}
	for _, p := range slices.Concat(common.Patrons, common.Agents) {
		c.icon(p.Icon)
		c.unique(p.Role, p.Wants, p.Notes)
	}
}
