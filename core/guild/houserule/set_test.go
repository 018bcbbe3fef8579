package houserule

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// figures flattens a value into its leaves by path. A list of numbers or of dice is one leaf.
func figures(path string, v reflect.Value, into map[string]reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		if v.Type() != reflect.TypeFor[dice.Expr]() {
			for i := range v.NumField() {
				figures(path+"."+v.Type().Field(i).Name, v.Field(i), into)
			}
			return
		}
	case reflect.Array, reflect.Slice:
		if elem := v.Type().Elem(); v.Kind() == reflect.Array ||
			elem.Kind() == reflect.Struct && elem != reflect.TypeFor[dice.Expr]() {
			for i := range v.Len() {
				figures(fmt.Sprintf("%s[%d]", path, i), v.Index(i), into)
			}
			return
		}
	}
	into[path] = v
}

func figuresOf(r *guild.Ruleset) map[string]reflect.Value {
	all := map[string]reflect.Value{}
	figures("", reflect.ValueOf(r).Elem(), all)
	return all
}

var digits = regexp.MustCompile(`\d+`)

// otherValues are near the book's value, so that the setting takes at least one.
func otherValues(s *Setting) []string {
	shifted := func(by int) string {
		return digits.ReplaceAllStringFunc(s.Book, func(text string) string {
			n, _ := strconv.Atoi(text)
			return strconv.Itoa(n + by)
		})
	}
	return append([]string{shifted(1), shifted(-1), "d3", "7", "1, 1", "4, 4"}, s.Choices...)
}

// notFigures say what a thing is, or which mechanic it uses. A GM who wants another writes a Talent of their own.
var notFigures = regexp.MustCompile(`^\.Preset$|\.Name$|Classes\[\d+\]\.Size$|` +
	`Catalogue\[\d+\]\.(ID|Group|Description|Everyone|Action|Only|Excludes|` +
	`Effect\.(Kind|Save|Skill|When|Brawn|Wording))$`)

func TestEveryFigureOfTheRulesetHasASetting(t *testing.T) {
	index := regexp.MustCompile(`\[\d+\]`)
	for _, preset := range []guild.Preset{guild.GM, guild.Web} {
		book, r := figuresOf(guild.Rules(preset)), guild.Rules(preset)
		now, reached := figuresOf(r), map[string]bool{}
		wanted := slices.DeleteFunc(slices.Collect(maps.Keys(book)), notFigures.MatchString)
		for _, s := range editionOf(r).settings {
			moved := false
			for _, value := range otherValues(s) {
				if s.write(value) != nil || s.read() == s.Book {
					continue
				}
				moved = true
				for _, path := range wanted {
					if !reached[path] && !reflect.DeepEqual(book[path].Interface(), now[path].Interface()) {
						reached[path], reached[index.ReplaceAllString(path, "")] = true, true
					}
				}
				if !strings.HasSuffix(string(s.ID), ".forces") {
					break
				}
			}
			if err := s.write(s.Book); err != nil || !moved {
				t.Errorf("%s: moved %v; the book's value %q gives %v", s.ID, moved, s.Book, err)
			}
		}
		if !reflect.DeepEqual(r, guild.Rules(preset)) {
			t.Errorf("%s: writing the book's values back does not give the book", preset)
		}
		for _, path := range wanted {
			free := strings.HasSuffix(path, "Force") && strings.Contains(path, "Catalogue") &&
				book[path[:strings.LastIndex(path, "]")+1]+".Everyone"].Bool()
			// A zero in one row of a table is a column that does not apply to it.
			if !free && !reached[path] && (!book[path].IsZero() || !reached[index.ReplaceAllString(path, "")]) {
				t.Errorf("%s: no setting changes %s", preset, path)
			}
		}
	}
}

func TestSettingsHaveNamesOfTheirOwn(t *testing.T) {
	for preset, e := range editions() {
		seen := map[string]bool{}
		for _, s := range e.settings {
			if seen[string(s.ID)] || seen[s.Name] || !regexp.MustCompile(`^[a-z0-9_.-]+$`).MatchString(string(s.ID)) {
				t.Errorf("%s: %s (%s) is repeated or malformed", preset, s.ID, s.Name)
			}
			seen[string(s.ID)], seen[s.Name] = true, true
		}
	}
}

func TestStoredHouseRulesKeepTheirMeaning(t *testing.T) {
	const stored = `{"preset":"web","changes":{"combat.patch":"3d4","credits.patch.credits":"300",` +
		`"credits.rumor_mill.per":"night",` +
		`"heroes.framework":"1, 3, 6, 10, 15","talent.aim.amount":"d6","tiers.2.hp":"20 to 45",` +
		`"vehicles.gm.size0.hp":"99",` +
		`"vehicles.web.size-1.hp":"12","weapons.compact-ranged.range":"sight"}}`
	var h Set
	if err := json.Unmarshal([]byte(stored), &h); err != nil {
		t.Fatal(err)
	}
	r := h.Ruleset()
	aim, _ := r.Talent("aim")
	got := fmt.Sprint(r.Combat.Patch, " ", r.Credits.Patch.Credits, " ", r.Credits.RumorMill.Per,
		" ", r.Heroes.TopScore(), " ", aim.Amount(2), " ",
		r.Tiers[1].HP, r.Vehicles.Class(0).HP, r.Vehicles.Class(-1).HP, r.Weapons[guild.CompactRanged].Range,
		r.Heroes.DefenseBase)
	if want := "3d4 300 night 5 2d6 {20 45} 20 12 -1 11"; got != want || h.Faults() != nil {
		t.Errorf("got %s, want %s; faults %v", got, want, h.Faults())
	}
	if again, _ := json.Marshal(h); string(again) != stored {
		t.Errorf("stored again as %s", again)
	}
	if h.Preset = guild.GM; h.Ruleset().Vehicles.Class(0).HP != 99 || h.Ruleset().Credits.Patch.Credits != 300 {
		t.Error("changes did not outlast a switch of preset")
	}
}

func TestTypedValuesAreTidiedOrRefused(t *testing.T) {
	for _, c := range []struct {
		id                     ID
		typed, stored, refusal string
	}{
		{"combat.cover", " +4 ", "4", ""},
		{"combat.cover", "−1", "-1", ""},
		{"combat.cover", "2", "", ""},
		{"combat.cover", "two", "", "from -20 to 20"},
		{"combat.square", "0", "", "from 1 to 30"},
		{"combat.patch", "1D8 + 1", "d8+1", ""},
		{"combat.patch", "0", "", "can reach 1"},
		{"combat.patch", "d4-9", "", "less than 0"},
		{"combat.patch", "999d999", "", "at most 20 dice"},
		{"combat.ranges", "60,30,120", "", "in order"},
		{"heroes.stat_array", "+4,2,1,0,0,−2", "4, 2, 1, 0, 0, -2", ""},
		{"heroes.stat_array", "3, 2, 1", "", "give 6 values"},
		{"heroes.choice_levels", "1, 1", "", "only once"},
		{"heroes.energy_price", "0", "", ""},
		{"heroes.framework", strings.Repeat("1,", 1000), "", "at most 200"},
		{"tiers.1.attack", "-1–5", "-1 to 5", ""},
		{"tiers.1.attack", "6 to 3", "", "low to high"},
		{"tiers.1.attack", "", "", "low to high"},
		{"weapons.medium-melee.notice", "Never", "never", ""},
		{"weapons.medium-melee.notice", "soon", "", "“never”, or “always”"},
		{"talent.critical-hit.amount", "1", "", "from 10 to 20"},
		{"talent.trip.second", "d6", "", "a whole number"},
		{"combat.dying.death_clock", "YES", "yes", ""},
		{"combat.nothing", "1", "", "no setting"},
	} {
		h, err := Set{}.With(c.id, c.typed)
		if h.Changes[c.id] != c.stored || (err == nil) != (c.refusal == "") ||
			err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s = %.20q stored %q with %v; want %q with %q", c.id, c.typed, h.Changes[c.id],
				err, c.stored, c.refusal)
		}
	}
}

func TestARefusedStoredValueLeavesTheBooks(t *testing.T) {
	h := Set{Changes: map[ID]string{"combat.square": "0", "combat.ranges": "9, 8, 7", "from.a.later.version": "1"}}
	if !reflect.DeepEqual(h.Ruleset(), guild.Rules(guild.GM)) || len(h.Faults()) != 2 {
		t.Errorf("differences %v, faults %v", Differences(h.Ruleset()), h.Faults())
	}
}

func TestDifferencesAreInWords(t *testing.T) {
	book := Set{}
	h, _ := book.With("combat.cover", "4")
	both, _ := h.With("credits.rumor_mill.per", "mission")
	var got []string
	for _, d := range Differences(both.Ruleset()) {
		got = append(got, d.Setting.Name+"|"+d.From+"|"+d.To)
	}
	want := []string{"Attack modifiers: Cover, to Defense|+2|+4",
		"Prices: Rumor Mill, Limit lasts|a game night|a mission"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if len(h.Changes) != 1 || !h.Without("combat.cover").Equal(book) || Differences(guild.Rules(guild.Web)) != nil {
		t.Error("a change reached another copy, or a reset left something behind")
	}
}

func TestATalentsGreaterFormMovesWithItsLowestForce(t *testing.T) {
	h, _ := Set{}.With("talent.heal.forces", "2, 4")
	heal, _ := h.Ruleset().Talent("heal")
	if heal.Effect.Upgrade != 3 || heal.EffectText(2) != "heals 4d6" ||
		!strings.Contains(heal.EffectText(3), "3d6+3 to all friends") {
		t.Errorf("from F%d: %q, then %q", heal.Effect.Upgrade, heal.EffectText(2), heal.EffectText(3))
	}
}

// A figure that is written out in words would stay behind when a house rule changed it.
func TestNoTalentsWordsHoldAFigure(t *testing.T) {
	fixed := regexp.MustCompile(`F\d|d20|below 0|over 8 ft`)
	for _, talent := range guild.Rules(guild.GM).Talents.Catalogue {
		texts := append([]string{talent.Description, talent.Effect.Kind.Info().Wording}, talent.Effect.Wording...)
		for _, text := range texts {
			if digits.MatchString(fixed.ReplaceAllString(text, "")) {
				t.Errorf("%s: %q", talent.Name, text)
			}
		}
	}
}

func TestControlProxysFiguresFollowForceAndHouseRules(t *testing.T) {
	for want, changes := range map[string]map[ID]string{
		"a proxy within 20 miles; a vehicle gets +2d4 on rolls and Defense; a spy is noticed at TN 20": nil,
		"a proxy within 6 miles; a vehicle gets +2d4 on rolls and Defense; a spy is noticed at TN 12": {
			"talent.control-proxy.miles": "3", "talent.control-proxy.tn": "11",
			"talent.control-proxy.tn_per_force": "1"},
	} {
		talent, _ := Set{Changes: changes}.Ruleset().Talent("control-proxy")
		if got := talent.EffectText(2); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
