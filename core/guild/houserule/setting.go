package houserule

import (
	"slices"
	"strconv"
	"sync"

	"guildhall/core/guild"
)

// ID is a setting's stored name, such as "credits.patch.credits". It never changes.
type ID string

// Input is how a setting's value is given.
type Input uint8

// The inputs. Every value is text, which its setting checks.
const (
	TypedInput  Input = iota // dice, a list, a span, or a number that may be a word
	NumberInput              // from Low to High
	SwitchInput              // Yes or No
	ChoiceInput              // one of Choices
)

// The values of a switch.
const (
	Yes = "yes"
	No  = "no"
)

// Setting is one figure or switch that house rules can change.
type Setting struct {
	ID ID
	// Name stands alone, as in a list of house rules.
	Name string
	// Ruling is the number of the ruling that gave the book's value, if one did.
	Ruling string
	// Book is the value in the preset.
	Book string

	Input     Input
	Low, High int
	Choices   []string

	labels []string // of the Choices
	// read and write work on the ruleset that the setting was listed for. write changes nothing if it fails.
	read  func() string
	write func(string) error
}

// Word writes a value for people.
func (s *Setting) Word(value string) string {
	if i := slices.Index(s.Choices, value); i >= 0 {
		return s.labels[i]
	}
	if n, err := strconv.Atoi(value); err == nil && s.Input == NumberInput && s.Low < 0 {
		return guild.Signed(n)
	}
	return value
}

// Chapter is a part of the rules.
type Chapter string

// The chapters.
const (
	RollsChapter     Chapter = "Rolls"
	HeroesChapter    Chapter = "Heroes"
	WeaponsChapter   Chapter = "Weapons"
	CombatChapter    Chapter = "Combat"
	TalentsChapter   Chapter = "Talents"
	CreaturesChapter Chapter = "Creatures"
	CreditsChapter   Chapter = "Credits"
	VehiclesChapter  Chapter = "Vehicles"
)

// AllChapters lists the chapters in order.
func AllChapters() []Chapter {
	return []Chapter{RollsChapter, HeroesChapter, WeaponsChapter, CombatChapter, TalentsChapter,
		CreaturesChapter, CreditsChapter, VehiclesChapter}
}

// Table is some settings that belong together. Without Columns, each row has one.
type Table struct {
	Chapter Chapter
	Title   string
	Note    string
	// Talent is set in the table of one Talent's own figures.
	Talent  guild.TalentID
	Columns []string
	Rows    []Row
}

// Row has a setting for each column, or nil where the column does not apply.
type Row struct {
	Label    string
	Settings []*Setting
}

// Tables lists all that house rules can change in a preset. The result is shared: do not change it.
func Tables(p guild.Preset) []Table { return editions()[p].tables }

// edition is the settings of a preset, tied to the fields of one ruleset.
type edition struct {
	// book decides which settings there are, whatever house rules have made of their values.
	book     *guild.Ruleset
	tables   []Table
	settings []*Setting
}

var books = sync.OnceValue(func() map[guild.Preset]*guild.Ruleset {
	return map[guild.Preset]*guild.Ruleset{guild.GM: guild.Rules(guild.GM), guild.Web: guild.Rules(guild.Web)}
})

// editions are shared, so nothing may write to their settings.
var editions = sync.OnceValue(func() map[guild.Preset]*edition {
	return map[guild.Preset]*edition{guild.GM: editionOf(books()[guild.GM]), guild.Web: editionOf(books()[guild.Web])}
})

func editionOf(r *guild.Ruleset) *edition {
	e := &edition{book: books()[r.Preset]}
	for _, list := range []func(*edition, *guild.Ruleset){
		rollSettings, heroSettings, weaponSettings, combatSettings,
		talentSettings, creatureSettings, creditSettings, vehicleSettings,
	} {
		list(e, r)
	}
	return e
}

// Values gives the value of every setting in a ruleset.
func Values(r *guild.Ruleset) map[ID]string {
	values := map[ID]string{}
	for _, s := range editionOf(r).settings {
		values[s.ID] = s.read()
	}
	return values
}

func (e *edition) table(chapter Chapter, title, note string, columns ...string) {
	e.tables = append(e.tables, Table{Chapter: chapter, Title: title, Note: note, Columns: columns})
}

// row adds to the latest table.
func (e *edition) row(label string, settings ...*Setting) {
	t := &e.tables[len(e.tables)-1]
	t.Rows = append(t.Rows, Row{label, settings})
	for i, s := range settings {
		if s == nil {
			continue
		}
		s.Name, s.Book = t.Title+": "+label, s.read()
		if len(t.Columns) > 0 {
			s.Name += ", " + t.Columns[i]
		}
		e.settings = append(e.settings, s)
	}
}

// by names the ruling that gave the setting its value in the book.
func (s *Setting) by(ruling string) *Setting {
	s.Ruling = ruling
	return s
}

// onlyIf leaves a cell of a table empty where its setting would mean nothing.
func (s *Setting) onlyIf(applies bool) *Setting {
	if !applies {
		return nil
	}
	return s
}
