package creature

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Limits on typed or pasted shorthand.
const (
	MaxShorthand = 1000 // bytes in a line
	MaxLines     = 1000
)

const example = "write it like Giant +6/12/12 (attack, Defense, HP)"

// The numbers are matched loosely, so that a mistake in them is explained rather than read as part of the name.
var (
	slashed   = regexp.MustCompile(`^(|.*?[^+-])((?:\+\s*|-|^|[\s:])\d[^\s/]*(?:\s*/\s*[^\s/,]*)+)[\s,]*([^/]*)$`)
	alone     = regexp.MustCompile(`^(?:(.*)[\s:,])?([+-]\d+)(?:[\s,]+(\d*[dD]\d.*))?$`)
	another   = regexp.MustCompile(`\d\s*/\s*\d+\s*/`)
	thousands = regexp.MustCompile(`/\s*\d+,\d+\s*$`)
	// Only what can be part of the numbers is rewritten, so that a name keeps its own spelling.
	numerals = regexp.MustCompile(`[−–—‐‒]\s?\p{Nd}|[\x{ff0b}\x{ff0d}\x{ff0f}-\x{ff19}\x{a0}\x{202f}\x{2009}\x{3000}]`)
)

// IsShorthand reports whether the text looks like an attempt at shorthand rather than a bare name.
func IsShorthand(text string) bool { return split(text) != nil }

var cells = regexp.MustCompile(`\S\t+\S[^\t\n]*\t+\S|(?:[,;|] *"?[+−-]?\d+"? *){3}`)

// HasCells reports whether a line of the text has three cells parted by tabs, or three numbers parted as in CSV.
func HasCells(text string) bool { return cells.MatchString(text) }

// IsCells reports whether pasted text is a spreadsheet's cells rather than a name or lines of shorthand.
func IsCells(r *guild.Ruleset, text string) bool {
	if HasCells(text) {
		return true
	}
	first, _, several := strings.Cut(strings.TrimSpace(text), "\n")
	parted := strings.Contains(text, "\t") || len(SplitList(first)) > 3
	if !several || !parted {
		return false
	}
	_, err := ParseLines(r, text)
	return err != nil
}

// split returns the name, the numbers and the damage.
func split(text string) []string {
	if len(text) > MaxShorthand {
		return nil
	}
	text = bullet.ReplaceAllString(strings.TrimSpace(text), "$1")
	text = strings.TrimSpace(numerals.ReplaceAllStringFunc(text, dice.Plain))
	for _, pattern := range []*regexp.Regexp{slashed, alone} {
		if m := pattern.FindStringSubmatch(text); m != nil {
			return m[1:]
		}
	}
	return nil
}

// Parse reads a Super simple monster: "Giant +6/12/12", "Ogre +6/12/30 2d6+3", or "Wolf +4" with the
// Defense and HP of its benchmark row (R15).
func Parse(r *guild.Ruleset, text string) (Creature, error) {
	if len(text) > MaxShorthand {
		return Creature{}, fmt.Errorf("a line of shorthand can be at most %d characters long", MaxShorthand)
	}
	parts := split(text)
	if parts == nil {
		return Creature{}, fmt.Errorf("cannot find the numbers in %.60q; %s", text, example)
	}
	if thousands.MatchString(text) {
		return Creature{}, fmt.Errorf("cannot read %.60q: write the HP without a comma", strings.TrimSpace(text))
	}
	name, numbers := strings.TrimRight(parts[0], " \t:,-–—"), strings.Split(strings.TrimPrefix(parts[1], ":"), "/")
	c, err := build(r, name, numbers, parts[2])
	if err != nil {
		return Creature{}, fmt.Errorf("cannot read %.60q: %w", strings.TrimSpace(text), err)
	}
	return c, nil
}

func build(r *guild.Ruleset, name string, numbers []string, damage string) (c Creature, err error) {
	c = Creature{Name: name, Class: guild.KindMonster}
	c.Name = c.Title()
	if err := CheckName(c.Name); err != nil {
		return c, err
	}
	if another.MatchString(name) {
		return c, errors.New("it has two sets of numbers; give each creature a line of its own")
	}
	if len(numbers) != 1 && len(numbers) != 3 {
		return c, fmt.Errorf("it has %d numbers and needs three; %s", len(numbers), example)
	}
	if c.Number, err = whole("the attack", numbers[0], -MaxScore, MaxScore); err != nil {
		return c, err
	}
	if len(numbers) == 1 {
		c.Defense, c.HP = Benchmark(r, c.Number)
	} else if c.Defense, err = whole("Defense", numbers[1], 0, MaxScore); err != nil {
		return c, err
	} else if c.HP, err = whole("HP", numbers[2], 1, MaxHP); err != nil {
		return c, err
	}
	if damage == "" {
		return c, nil
	}
	expr, err := ParseDamage(damage)
	c.Attacks = []Attack{{Damage: expr}}
	return c, err
}

// Benchmark gives the Defense and HP that go with a bonus to hit: the middle of its row in the table of tiers (R15).
func Benchmark(r *guild.Ruleset, attack int) (defense, hp int) {
	row := r.Tiers[r.Row(attack, attackBand)-1]
	return middle(row.Defense), middle(row.HP)
}

// ParseDamage reads dice that can do harm.
func ParseDamage(text string) (dice.Expr, error) {
	expr, err := dice.Parse(text)
	if err == nil && len(expr.Terms) == 0 && expr.Bonus < 1 {
		return dice.Expr{}, fmt.Errorf("damage of %d does no harm; give dice like 2d6+3, or a number from 1",
			expr.Bonus)
	}
	return expr, err
}

// CheckName refuses a name that is too long or is not text.
func CheckName(name string) error {
	isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\t' }
	switch {
	case utf8.RuneCountInString(name) > MaxName:
		return fmt.Errorf("a name can be at most %d characters long", MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, isControl):
		return errors.New("the name holds characters that are not text")
	}
	return nil
}

func whole(what, text string, low, high int) (int, error) {
	text = strings.Join(strings.Fields(text), "")
	n, err := strconv.Atoi(text)
	switch {
	case text == "":
		return 0, fmt.Errorf("%s is missing; %s", what, example)
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Errorf("%s is %.20q, which is not a whole number", what, text)
	case err != nil || n < low || n > high:
		return 0, fmt.Errorf("%s must be from %d to %d", what, low, high)
	}
	return n, nil
}

// ParseLines reads a creature from each line that is not blank, with or without a list's bullets.
// An error names its line, and then no creature is returned.
func ParseLines(r *guild.Ruleset, text string) ([]Creature, error) {
	var all []Creature
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for i, line := range strings.SplitN(text, "\n", 4*MaxLines) {
		if line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")); line == "" {
			continue
		}
		if len(all) == MaxLines {
			return nil, fmt.Errorf("at most %d lines can be pasted at once; import a table for more", MaxLines)
		}
		c, err := Parse(r, line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		all = append(all, c)
	}
	return all, nil
}

// ParseTyped reads what the GM types to make creatures: lines of shorthand, or one bare name, which gives the
// plainest creature of tier I.
func ParseTyped(r *guild.Ruleset, text string) ([]Creature, error) {
	switch text = strings.TrimSpace(text); {
	case text == "":
		return nil, errors.New("type a name, with its numbers if you have them")
	case strings.ContainsAny(text, "\r\n"):
		return ParseLines(r, text)
	case IsShorthand(text) || strings.Count(text, "/") > 1:
		c, err := Parse(r, text)
		return []Creature{c}, err
	}
	c := Creature{Name: text, Class: guild.KindMonster, Number: r.Tiers[0].Attack.Low}
	c.Defense, c.HP = Benchmark(r, c.Number)
	return []Creature{c}, CheckName(text)
}

var bullet = regexp.MustCompile(`^(?:[-*•–]|\d+[.)])\s+(\pL)`)

// String writes the numbers as shorthand: +6/12/12.
func (n Numbers) String() string {
	return fmt.Sprintf("%s/%d/%d", guild.Signed(n.Attack), n.Defense, n.HP)
}

func middle(b guild.Band) int { return (b.Low + b.High) / 2 }

func attackBand(t guild.Tier) guild.Band { return t.Attack }
