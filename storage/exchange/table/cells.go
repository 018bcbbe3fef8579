package table

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// looksLikeFormula sees through leading apostrophes, so that a name which begins '= also comes back as it was.
func looksLikeFormula(text string) bool {
	rest := strings.TrimLeft(text, "'")
	return strings.IndexAny(rest, "=+-@＝＋－＠") == 0
}

// escapeFormula keeps a spreadsheet from running text as a formula, and unescapeFormula takes that back.
func escapeFormula(text string) string {
	if looksLikeFormula(text) {
		return "'" + text
	}
	return text
}

func unescapeFormula(cell string) string {
	if looksLikeFormula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// isNothing knows the ways of leaving a cell empty.
func isNothing(cell string) bool {
	return strings.Trim(cell, "-–—−?") == "" ||
		len(cell) < 5 && slices.Contains([]string{"n/a", "na", "none", "null", "nil", "tbd"}, strings.ToLower(cell))
}

var (
	leadingNumber = regexp.MustCompile(`^['="(]*[+-]? ?\d`)
	failedFormula = regexp.MustCompile(`^(#+|#N/A|#[A-Z/0_]+[!?]|#NV|Err:\d+)$`)

	month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)`
	date  = regexp.MustCompile(`(?i)^(\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b|\d\d?[-/. ]+` + month + `($|[-/. ])|` +
		month + `[-/. ]+\d\d?$|\d\d?:\d\d)`)
)

func startsWithNumber(cell string) bool {
	return cell != "" && leadingNumber.MatchString(dice.Plain(cell[:min(len(cell), 16)]))
}

// formulaFault explains a cell that holds a formula's error in place of its result.
func formulaFault(cell string) error {
	switch {
	case cell == unsaved:
		return errors.New("its formula has no saved result; open the file in a spreadsheet program and save it")
	case cell != "#" && failedFormula.MatchString(cell):
		return fmt.Errorf("it shows the spreadsheet's error %.20s; mend the cell, or empty it", cell)
	}
	return nil
}

func dateFault(cell string) error {
	if !date.MatchString(cell) {
		return nil
	}
	return fmt.Errorf("%.40q is a date or a time; if the spreadsheet made it so, format the cell as text and retype it",
		cell)
}

var (
	decimal   = regexp.MustCompile(`^[+-]?\d+([.,]\d*)?([eE][+-]?\d+)?$`)
	grouped   = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(?:([., '’])\d{3})+(?:[.,]0{1,2})?$`)
	bracketed = regexp.MustCompile(`^\((\d+(?:[.,]0+)?)\)$`) // a negative, in a spreadsheet's accounting format
	signGap   = regexp.MustCompile(`^([+-]) +`)
)

// wholeNumber reads 6, +6, −1, +6.0 and 6,0.
func wholeNumber(cell string, commaGroups bool, low, high int) (int, error) {
	n, err := strconv.Atoi(cell)
	if err != nil {
		if n, err = spelledNumber(cell, commaGroups, high); err != nil {
			return 0, err
		}
	}
	if n < low || n > high {
		return 0, fmt.Errorf("%.20s is not from %d to %d", cell, low, high)
	}
	return n, nil
}

func spelledNumber(cell string, commaGroups bool, high int) (int, error) {
	text := signGap.ReplaceAllString(strings.Trim(dice.Plain(cell), `='"`), "$1")
	text = bracketed.ReplaceAllString(text, "-$1")
	if m := grouped.FindStringSubmatch(text); m != nil {
		mark := m[1]
		onlyMark := strings.Count(text, ".")+strings.Count(text, ",") == 1
		if mayBePoint := onlyMark && (mark == "." || mark == "," && !commaGroups); !mayBePoint {
			text = strings.ReplaceAll(text, mark, "")
		} else if high >= 1000 {
			return 0, fmt.Errorf("%q could be thousands or a fraction; write it without the %q", cell, mark)
		}
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if !decimal.MatchString(text) || errors.Is(err, strconv.ErrSyntax) || value != math.Trunc(value) {
		return 0, fmt.Errorf("%.40q is not a whole number", cell)
	}
	return int(min(max(value, math.MinInt32), math.MaxInt32)), nil
}

var (
	diceSum = regexp.MustCompile(`(?i)\b\d*d\d+\b(?:\s*[+-]\s*(?:\d*d)?\d+\b)*`)
	aside   = regexp.MustCompile(`\([^()]*\)|\[[^][]*\]|[*†‡]+`)
	unit    = regexp.MustCompile(`(?i)^(?:hp|ac|av|def)\b:?|(?:hp|hit points|ac|av|def)$`)
	// Words must be long enough not to be a multiple, as in "2 k".
	described  = regexp.MustCompile(`^([+-]?\d+),?\s+\pL{3}[\pL\s,'-]*$`)
	bonus      = regexp.MustCompile(`(?:^|[^\d.,]|\D[.,])([+-] ?\d+)\b([.,]\d)?`)
	words      = regexp.MustCompile(`\pL[\pL\pM' -]*\pL\pM*`)
	attackRoll = regexp.MustCompile(`(?i)^1?d20\b`)
	notAName   = regexp.MustCompile(`(?i)\b(to hit|vs\b.*|damage)`)
)

// numberAmongWords reads "22 (4d8+4)", "4d8+4 (22)", "15 leather", "AC 15" and "12*".
func numberAmongWords(cell string, commaGroups bool, low, high int) (int, error) {
	text := dice.Plain(cell)
	bare := trim(unit.ReplaceAllString(trim(aside.ReplaceAllString(text, " ")), ""))
	if _, err := dice.Parse(bare); err == nil && diceSum.MatchString(bare) {
		if bare = strings.Trim(aside.FindString(text), "()[]"); bare == "" {
			return 0, fmt.Errorf("%.40q is dice, which could be rolled or averaged; write a number before them", cell)
		}
	}
	if bare = described.ReplaceAllString(bare, "$1"); !startsWithNumber(bare) {
		bare = cell
	}
	return wholeNumber(bare, commaGroups, low, high)
}

// writtenAttack is an attack cell such as "Bite +4 (1d6+2)".
type writtenAttack struct {
	name, damage string
	toHit        int
	several      bool
}

// attackAmongWords takes the best of the signed numbers, since a bare one may count the attacks.
func attackAmongWords(cell string) (a writtenAttack, err error) {
	text := attackRoll.ReplaceAllString(dice.Plain(cell), "")
	allDice := diceSum.FindAllString(text, -1)
	if allDice != nil {
		a.damage = allDice[0]
	}
	text = diceSum.ReplaceAllString(text, ";")
	bonuses, from := bonus.FindAllStringSubmatchIndex(text, -1), 0
	for i, at := range bonuses {
		toHit, err := wholeNumber(text[at[2]:at[1]], false, -creature.MaxScore, creature.MaxScore)
		if err != nil {
			return a, err
		}
		if i == 0 || toHit > a.toHit {
			before := words.FindAllString(notAName.ReplaceAllString(text[from:at[2]], ""), -1)
			if a.toHit, a.name = toHit, ""; before != nil {
				a.name = strings.TrimPrefix(strings.TrimPrefix(before[len(before)-1], "or "), "and ")
			}
		}
		from = at[1]
	}
	switch a.several = len(bonuses) > 1; {
	case bonuses == nil:
		return a, fmt.Errorf("%.40q is not a whole number; write the bonus to hit like 4, +4 or Bite +4", cell)
	case a.several && allDice != nil || len(allDice) > 1:
		return a, fmt.Errorf("%.40q has several attacks or rolls; keep one, and add the rest in Guildhall", cell)
	}
	return a, nil
}

var (
	average    = regexp.MustCompile(`^\d+(?:[.,]5)?\s*\((.*)\)`)
	choice     = regexp.MustCompile(`(?i)\b(or|twice|x)\b|[/×*]\s*\d*d?\d|\b\d+ \pL\pL[^+]*\bd\d`)
	damageWord = regexp.MustCompile(`\b[^\W\d]{2,}\b|[^\x00-\x7f]+|[,:;.*/]`)
	plusStat   = regexp.MustCompile(`(?i)[+-]\s*(\pL\pL|$)`)
	plusWord   = regexp.MustCompile(`(?i)\b(plus|and)\s+(\d*d?\d)`)
)

// readDamage reads dice or a flat number, alone or as in "7 (1d8+3) slashing". Words alone give no damage.
func readDamage(cell string) (expr dice.Expr, amongWords bool, err error) {
	text := dice.Plain(cell)
	flat, notFlat := wholeNumber(text, false, 1, dice.MaxBonus)
	switch hasDice := strings.ContainsAny(text, "dD"); {
	case !hasDice && strings.HasPrefix(strings.TrimLeft(text, `='"`), "+"):
		return expr, false, fmt.Errorf("%.40q could be a bonus or all the damage; write it like d6+2, or 2", cell)
	case notFlat == nil:
		return dice.Expr{Bonus: flat}, false, nil
	case !hasDice && strings.LastIndex(text, "-") > 0 && startsWithNumber(text):
		return expr, false, fmt.Errorf("%.40q looks like a range; write it as dice, like 2d6+3", cell)
	case !strings.ContainsAny(text, "0123456789%"):
		return expr, true, nil
	}
	if expr, err = creature.ParseDamage(text); err == nil {
		return expr, false, nil
	}
	if text = average.ReplaceAllString(text, "$1"); diceSum.MatchString(aside.ReplaceAllString(text, " ")) {
		text = aside.ReplaceAllString(text, " ")
	}
	if choice.MatchString(text) || plusStat.MatchString(text) {
		return expr, false, fmt.Errorf("%.40q could mean more than one roll; write one, like 2d6+3", cell)
	}
	text = damageWord.ReplaceAllString(plusWord.ReplaceAllString(text, "+$2"), " ")
	if bare, bareErr := creature.ParseDamage(strings.Trim(text, "() ")); bareErr == nil {
		return bare, true, nil
	}
	return expr, false, err
}

// readKind finds a kind among a cell's words, and returns the rest, such as "Beast", for tags.
// A Hero has no place among creatures, so a PC in a table is kept as an NPC.
func readKind(cell string) (found guild.Kind, rest []string) {
	kinds := map[string]guild.Kind{"monster": guild.KindMonster, "npc": guild.KindNPC, "pc": guild.KindNPC,
		"minion": guild.KindMinion, "minionbase": guild.KindMinion}
	for _, item := range creature.SplitList(cell) {
		if kinds[headingKey(item)] == "" {
			rest = append(rest, item)
		}
		for _, word := range append(strings.Fields(item), item) {
			if k := kinds[headingKey(word)]; k != "" && found != guild.KindMinion {
				found = k
			}
		}
	}
	return found, rest
}
