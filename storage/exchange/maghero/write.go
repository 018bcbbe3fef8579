package maghero

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/storage/safefile"
)

// The reasons that keep a skill's adjustment in its own column of the website.
const (
	buffs   = "buffs"
	debuffs = "debuffs"
)

// talentRows is the website's count of free Talents by level. Any other figure makes it add or remove rows.
var talentRows = [...]int{0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6}

// webSpellings are the Talents that the website capitalizes differently.
var webSpellings = []string{"Detect life", "Disguise self", "Find secret doors", "Long shot"}

// homeMade begins the notes of a Talent that the website's list lacks, since the website then shows no name.
const homeMade = "Home-made Talent: "

type skillFields struct {
	Ability int `json:"ability"`
	modifiers
}

// document is a file as the website writes one. Without the markers it would add random gear.
type document struct {
	ID        string `json:"id,omitempty"`
	Name      string `json:"name"`
	Species   string `json:"species"`
	Archetype string `json:"archetype"`
	Level     int    `json:"level"`
	TotalXP   int    `json:"totalXp"`
	UnspentXP int    `json:"unspentXp"`

	Stats         map[string]int         `json:"stats"`
	Skills        map[string]skillFields `json:"skills"`
	Attack        int                    `json:"attackSkill"`
	Melee         int                    `json:"meleeAttackModifier"`
	Ranged        int                    `json:"rangedAttackModifier"`
	DefenseRating int                    `json:"defenseRating"`
	DefenseBonus  int                    `json:"defenseBonus"`
	HP            int                    `json:"currentHp"`
	TemporaryHP   int                    `json:"temporaryHp"`
	Energy        int                    `json:"currentEnergy"`

	Weapons  []weaponRow  `json:"weapons"`
	Talents  []talentRow  `json:"talents"`
	Items    []itemRow    `json:"items"`
	Contacts []contactRow `json:"contacts"`
	Notes    string       `json:"notes"`

	NameSource         string `json:"characterNameSource"`
	SpeciesSource      string `json:"speciesSource"`
	TotalXPSet         bool   `json:"totalXpManuallySet"`
	UnspentXPSet       bool   `json:"unspentXpManuallySet"`
	DefenseCostVersion int    `json:"defenseCostVersion"`
	TalentRows         int    `json:"talentRowsGrantedForLevel"`
	RemovedTalentRows  int    `json:"removedBlankTalentRows"`
	WeaponLoadout      string `json:"weaponLoadoutAppliedFor"`
	ItemLoadout        string `json:"itemLoadoutAppliedFor"`
	TraitLoadout       string `json:"traitLoadoutAppliedFor"`
	ContactLoadout     string `json:"contactLoadoutAppliedFor"`

	Guildhall embedded `json:"guildhall"`
}

// WriteFile replaces path with a Hero's file, or leaves it as it was.
func WriteFile(r *guild.Ruleset, path string, h *hero.Hero) error {
	return safefile.Write(path, func(out io.Writer) error { return Write(out, r, h) })
}

// Write writes a file that the website accepts and leaves alone, with the whole Hero embedded in it.
func Write(out io.Writer, r *guild.Ruleset, h *hero.Hero) error {
	whole, err := json.Marshal(h)
	if err != nil {
		return err
	}
	p, sheet := pageOf(r, h), h.Sheet(r)
	f, weaponVersion := p.figures, "1:"
	if p.archetype == "Street Samurai" {
		weaponVersion = "2:"
	}
	doc := document{
		ID: identity(h), Name: p.name, Species: p.species, Archetype: p.archetype, Notes: p.notes,
		Level: f.Level, TotalXP: f.XP, UnspentXP: max(sheet.Unspent, 0),
		Stats: map[string]int{}, Skills: map[string]skillFields{},
		Attack: f.Skills[guild.AttackSkill], Melee: f.Melee, Ranged: f.Ranged, DefenseRating: f.DefenseSteps,
		DefenseBonus: f.DefenseBonus,
		HP:           sheet.HP, TemporaryHP: h.TempHP, Energy: sheet.Energy,

		Weapons:  numbered(p.weapons, "weapon", func(row *weaponRow) *string { return &row.ID }),
		Talents:  numbered(p.talents, "talent", func(row *talentRow) *string { return &row.ID }),
		Items:    numbered(p.items, "item", func(row *itemRow) *string { return &row.ID }),
		Contacts: numbered(p.contacts, "contact", func(row *contactRow) *string { return &row.ID }),

		NameSource: "user", SpeciesSource: "user", TotalXPSet: true, UnspentXPSet: true, DefenseCostVersion: 2,
		TalentRows:    talentRows[min(f.Level, len(talentRows)-1)],
		WeaponLoadout: weaponVersion + p.archetype + ":" + p.species, ItemLoadout: "5:" + p.archetype,
		TraitLoadout: "1:" + p.archetype + ":" + p.species, ContactLoadout: "1:" + p.archetype,
		Guildhall: embedded{embeddedVersion, whole},
	}
	web := guild.Rules(guild.Web)
	for i, row := range doc.Talents {
		if _, listed := web.TalentNamed(row.Name); !listed {
			doc.Talents[i].Notes = join("\n", homeMade+row.Name, row.Notes)
		}
	}
	for _, s := range guild.AllStats() {
		doc.Stats[key(s)] = f.Stats[s]
	}
	for _, s := range guild.AllSkills()[1:] {
		doc.Skills[key(s)] = skillFields{f.Skills[s], p.modifiers[s]}
	}
	enc := json.NewEncoder(out)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	return enc.Encode(doc)
}

// numbered gives each row an ID. It never returns nil, since a null list blanks the website's page.
func numbered[T any](rows []T, kind string, id func(*T) *string) []T {
	rows = append([]T{}, rows...)
	for i := range rows {
		*id(&rows[i]) = fmt.Sprintf("%s-%d", kind, i+1)
	}
	return rows
}

func pageOf(r *guild.Ruleset, h *hero.Hero) page {
	p := page{name: h.Name, species: h.Species, archetype: h.Archetype, notes: h.Notes, figures: h.Figures(r)}
	if strings.TrimSpace(p.name) == "" {
		p.name = h.Title()
	}
	for _, s := range guild.AllSkills()[1:] {
		for _, a := range h.Modifiers(s) {
			switch a.Reason {
			case buffs:
				p.modifiers[s].Buffs += a.Amount
			case debuffs:
				p.modifiers[s].Debuffs += a.Amount
			default:
				p.modifiers[s].Modifier += a.Amount
			}
		}
	}
	for _, w := range h.Weapons {
		p.weapons = append(p.weapons, rowOfWeapon(w))
	}
	for _, t := range h.Talents {
		p.talents = append(p.talents, rowOfTalent(r, t))
	}
	for i, l := range slices.Concat(h.Items, h.Traits) {
		p.items = append(p.items, itemRow{Name: rowName(l.Name), Description: l.Description, trait: i >= len(h.Items)})
	}
	for _, c := range h.Contacts {
		p.contacts = append(p.contacts, rowOfContact(c))
	}
	return p
}

// rowName keeps a row with no name from being skipped as a blank.
func rowName(name string) string {
	if strings.TrimSpace(name) == "" {
		return "Unnamed"
	}
	return name
}

func rowOfWeapon(w hero.Weapon) weaponRow {
	return weaponRow{Name: w.Title(), Type: weaponTypes[w.Class], Enhancement: w.Enhancement(), Notes: w.Notes}
}

func rowOfContact(c hero.Contact) contactRow {
	return contactRow{Name: rowName(c.Name), Role: c.Role}
}

func rowOfTalent(r *guild.Ruleset, t hero.Talent) talentRow {
	entry, known := t.Find(r)
	if !known {
		return talentRow{Name: t.Name, Notes: t.Notes}
	}
	row := talentRow{Name: entry.Name, Ability: entry.ForceText() + " • " + entry.ActionText(),
		Duration: entry.DurationText()}
	if i := slices.IndexFunc(webSpellings,
		func(name string) bool { return strings.EqualFold(name, entry.Name) }); i >= 0 {
		row.Name = webSpellings[i]
	}
	lines := []string{entry.Description}
	for _, force := range entry.Forces() {
		lines = append(lines, r.ForceLine(&entry, force)+".")
	}
	row.Notes = join("\n", cmp.Or(t.Quoted, strings.Join(lines, " ")), t.Notes)
	return row
}
