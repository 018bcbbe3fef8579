package maghero

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/safefile"
)

// Open reads the hero file at a path.
func Open(path string) (*File, error) {
	data, err := safefile.Read(path, maxBytes)
	if err != nil {
		return nil, err
	}
	f, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// Parse reads a hero file in any of its shapes, old or current.
func Parse(data []byte) (*File, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, fmt.Errorf("the file is not text: %w", err)
	}
	top, err := parse(bytes.TrimSpace(data))
	if err != nil {
		return nil, err
	}
	f := &File{id: top.text("id"), page: readPage(top), carried: readEmbedded(top)}
	f.unspent = top.number(either(top, "unspentXp", "xp"), math.MaxInt32)
	if f.carried != nil {
		f.id = cmp.Or(identity(f.carried), f.id)
	}
	if f.id == "" {
		f.id = namedID + record.Fold(f.page.name)
	}
	if top.report.err != nil {
		return nil, top.report.err
	}
	f.Notes = slices.Compact(top.report.notes)
	if bytes.Contains(data, []byte("\uFFFD")) {
		f.Notes = append(f.Notes, "Some letters could not be read. The file may not have been saved as UTF-8.")
	}
	return f, nil
}

// namedID begins the identity of a file that has none of its own.
const namedID = "name:"

// identity is what a Hero's files are known by: the ID of the file that they came from, or else their own.
func identity(h *hero.Hero) string {
	if h.WebID == "" || strings.HasPrefix(h.WebID, namedID) {
		return string(h.ID)
	}
	return h.WebID
}

func parse(data []byte) (object, error) {
	top := object{report: &report{}}
	if len(data) == 0 {
		return top, errors.New("the file is empty")
	}
	var whole json.RawMessage
	var syntax *json.SyntaxError
	dec := json.NewDecoder(bytes.NewReader(data))
	switch err := dec.Decode(&whole); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return top, errors.New("the file is cut short: ask the player to export it again")
	case errors.As(err, &syntax):
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return top, fmt.Errorf("this is not a hero file: line %d is not valid JSON (%w)", line, err)
	case err != nil:
		return top, err
	case len(whole) != len(data):
		return top, errors.New("this is not a hero file: more text follows its end")
	case whole[0] != '{' || json.Unmarshal(whole, &top.fields) != nil:
		return top, fmt.Errorf("this is not a hero file: it holds %s, not one Hero", shape(whole))
	case !top.has("stats") && !top.has("skills"):
		return top, errors.New("this is not a hero file: it has neither stats nor skills")
	}
	return top, nil
}

// either picks the current key if the file has it, and otherwise the one that older files use.
func either(o object, current, old string) string {
	if o.has(current) {
		return current
	}
	return old
}

func readPage(top object) page {
	p := page{name: top.line("name"), species: top.line("species"), archetype: top.line("archetype")}
	p.notes = top.text("notes")
	if p.archetype == "Brainiac" {
		p.archetype = "Scientist"
	}
	p.figures = readFigures(top)
	skills := top.child("skills")
	for _, s := range guild.AllSkills()[1:] {
		skill := skills.child(key(s))
		p.figures.Skills[s] = skill.score("ability")
		p.modifiers[s] = modifiers{skill.score("modifier"), skill.score("buffs"), skill.score("debuffs")}
	}
	for _, row := range top.rows("weapons") {
		w := weaponRow{Name: row.line("name"), Type: row.text("type"),
			Enhancement: row.score("enhancement"), Notes: row.text("notes")}
		if p.weapons = append(p.weapons, w); w.Type != "" && !slices.Contains(weaponTypes[:], w.Type) {
			top.note("The website has no weapon type %.40q, so %.40q is a d4 melee weapon, as it is there.",
				w.Type, w.Name)
		}
	}
	for _, row := range top.rows("talents") {
		t := talentRow{Name: row.line("name"), Ability: row.text("ability"), Duration: row.text("duration")}
		if t.Notes = row.text("notes"); strings.HasPrefix(t.Notes, homeMade) {
			var name string
			name, t.Notes, _ = strings.Cut(strings.TrimPrefix(t.Notes, homeMade), "\n")
			t.Name = cmp.Or(strings.TrimSpace(t.Name), name)
		}
		p.talents = append(p.talents, t)
	}
	for _, row := range top.rows("items") {
		description := cmp.Or(row.text("description"), join(": ", row.text("bonus"), row.text("appliesTo")))
		trait := strings.HasSuffix(row.text("source"), "trait") || row.text("source") == "archetype"
		p.items = append(p.items, itemRow{Name: row.line("name"), Description: description, trait: trait})
	}
	for _, row := range top.rows("contacts") {
		p.contacts = append(p.contacts, contactRow{Name: row.line("name"), Role: row.text("role")})
	}
	return p
}

func readFigures(top object) hero.Figures {
	f := hero.Figures{
		Level: top.number("level", math.MaxInt32), XP: top.number(either(top, "totalXp", "xp"), math.MaxInt32),
		Melee: top.score("meleeAttackModifier"), Ranged: top.score("rangedAttackModifier"),
		DefenseSteps: top.score("defenseRating"), DefenseBonus: top.score("defenseBonus"),
	}
	stats := top.child("stats")
	for _, s := range guild.AllStats() {
		f.Stats[s] = stats.score(key(s))
	}
	if f.Skills[guild.AttackSkill] = top.score("attackSkill"); !top.has("attackSkill") {
		f.Skills[guild.AttackSkill] = top.child("skills").child("attack").score("ability")
	}
	if top.score("defenseCostVersion") == 1 {
		f.DefenseSteps = max(f.DefenseSteps-1, 0)
	}
	// The old key survives a save on today's website, so it counts only until the player fills in a new one.
	if old := top.score("attackModifier"); f.Melee == 0 && f.Ranged == 0 {
		if f.Stats[guild.Dexterity] > f.Stats[guild.Strength] {
			f.Ranged = old
		} else {
			f.Melee = old
		}
	}
	return f
}

// readEmbedded returns nil if there is none that this version can trust. The visible fields still make a Hero.
func readEmbedded(top object) *hero.Hero {
	if !top.has("guildhall") {
		return nil
	}
	var r embedded
	var h hero.Hero
	known := json.Unmarshal(top.fields["guildhall"], &r) == nil && r.Version == embeddedVersion
	if !known || json.Unmarshal(r.Hero, &h) != nil || !bounded(&h) {
		top.note("Guildhall's own part of the file is damaged or from a newer version, " +
			"so only what the website shows was read.")
		return nil
	}
	return &h
}

func bounded(h *hero.Hero) bool {
	scores := slices.Concat(h.Start.Stats[:], h.Start.Skills[:], []int{h.Start.Melee, h.Start.Ranged})
	for _, a := range h.Adjustments {
		scores = append(scores, a.Amount)
	}
	steps := len(h.Purchases)
	for _, w := range h.Weapons {
		scores, steps = append(scores, w.Treasure, w.Bought), steps+max(w.Bought, 0)
	}
	rows := max(steps, len(h.Adjustments), len(h.Choices), len(h.Talents), len(h.Weapons),
		len(h.Items), len(h.Traits), len(h.Contacts))
	return slices.Max(scores) <= maxScore && slices.Min(scores) >= -maxScore && rows <= maxRows
}

func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return strings.TrimSpace(s) == "" }), separator)
}
