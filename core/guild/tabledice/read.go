package tabledice

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Reading is what a bare number stands for. It is never guessed from the number.
type Reading string

// These values are stored in the GM's preferences.
const (
	Totals Reading = ""      // the whole roll, with its modifier
	Faces  Reading = "faces" // one die
)

// call is one thing that a player has said.
type call struct {
	kind  callKind
	value int
}

type callKind uint8

const (
	calledFace callKind = iota
	calledTotal
	calledNatural
)

var (
	callPattern = regexp.MustCompile(`^(?:(crit(?:ical)?)|(natural|nat|n|=)?\s*(-?\d{1,6}))[\s,]*`)
	termPattern = regexp.MustCompile(`^([+-])\s*(\d{1,6})[\s,]*`)
)

func parse(text string, bare Reading) (calls []call, err error) {
	for rest := strings.ToLower(strings.TrimSpace(dice.Plain(text))); rest != ""; {
		m := callPattern.FindStringSubmatch(rest)
		if m == nil {
			return nil, fmt.Errorf("%.20q is not a roll; type a number, or nat 20", rest)
		}
		c := call{kind: calledNatural, value: guild.Critical}
		if rest = rest[len(m[0]):]; m[1] == "" {
			c.value, _ = strconv.Atoi(m[3])
		}
		switch {
		case m[1] != "" || strings.HasPrefix(m[2], "n"):
		case m[2] == "" && bare == Faces:
			c.kind, rest = calledFace, strings.TrimLeft(rest, "+ ")
		default:
			c.kind = calledTotal
			for m = termPattern.FindStringSubmatch(rest); m != nil; m = termPattern.FindStringSubmatch(rest) {
				n, _ := strconv.Atoi(m[1] + m[2])
				c.value, rest = c.value+n, rest[len(m[0]):]
			}
		}
		calls = append(calls, c)
	}
	return calls, nil
}

// Read takes what was typed for the next rolls, and says it back in words. "17" is a total or a face as bare has it,
// "=17" always a total, and "nat 20" or "n20" always the d20. Several may follow each other, as in "17 9" for an attack
// and its damage, and those that are not needed are dropped. Empty text has the app roll.
func (ask Asker) Read(from Progress, text string, bare Reading) (p Progress, heard string, err error) {
	calls, err := parse(text, bare)
	if err != nil || from.Next == nil {
		return from, "", err
	}
	if len(calls) == 0 {
		p, err = ask(from.Next.Skip(from.Faces))
		return p, "", err
	}
	var said []string
	for p = from; len(calls) > 0 && p.Next != nil; {
		r := *p.Next
		faces, used, err := r.facesFor(calls)
		if err == nil {
			p, err = ask(slices.Concat(p.Faces, faces))
		}
		if err != nil {
			return from, "", err
		}
		said, calls = append(said, r.sayBack(faces)), calls[used:]
	}
	return p, strings.Join(said, " Then: "), nil
}

// ReadEach takes one text for each roll that All lists. An error comes with the place of the text that caused it.
func (ask Asker) ReadEach(texts []string, bare Reading) (faces []int, at int, err error) {
	p, err := ask(nil)
	for at = 0; err == nil && at < len(texts) && p.Next != nil; at++ {
		own, _, err := p.Next.Read(texts[at], bare)
		if err == nil {
			p, err = ask(slices.Concat(p.Faces, own))
		}
		if err != nil {
			return nil, at, err
		}
	}
	return p.Faces, at, err
}

// Read takes what was typed for this roll alone. There is a face for each die, with 0 for those left to the app.
func (r Request) Read(text string, bare Reading) (faces []int, heard string, err error) {
	// The roll stands twice, so that a number too many shows.
	ask, n := Each(r, r), len(r.sides())
	p, heard, err := ask.Read(Progress{Next: &r}, text, bare)
	if err != nil {
		return nil, "", err
	}
	if len(p.Faces) > n {
		return nil, "", fmt.Errorf("that is more than one roll of %v", r.Dice)
	}
	return r.Skip(p.Faces)[:n], heard, nil
}

// facesFor reads the first call, or the first two where they are a total and its natural: "26 nat 20".
func (r Request) facesFor(calls []call) (faces []int, used int, err error) {
	c, sides := calls[0], r.sides()
	switch {
	case c.kind == calledNatural && !r.HasNatural():
		return nil, 0, fmt.Errorf("only a d20 has a natural, and this roll is %v", r.Dice)
	case c.kind != calledTotal:
		if top := sides[0] * sign(sides[0]); c.value < 1 || c.value > top {
			return nil, 0, fmt.Errorf("a d%d cannot show %d", top, c.value)
		}
		return []int{c.value}, 1, nil
	case c.value < r.Dice.Min() || c.value > r.Dice.Max():
		return nil, 0, fmt.Errorf("a total of %v is from %d to %d, so it cannot be %d", r.Dice, r.Dice.Min(),
			r.Dice.Max(), c.value)
	case !r.HasNatural():
		return spread(sides, c.value-r.Dice.Bonus), 1, nil
	}
	// Where other dice hide the d20, it is neither a 1 nor a critical unless it must be, or is said to be.
	others := r.Dice.After(0)
	lowest, highest := max(c.value-others.Max(), 1), min(c.value-others.Min(), 20)
	natural, used := min(max(lowest, guild.Disaster+1), highest), 1
	if len(calls) > 1 && calls[1].kind == calledNatural {
		if natural, used = calls[1].value, 2; natural < lowest || natural > highest {
			return nil, 0, fmt.Errorf("a natural %d cannot make %d on %v", natural, c.value, r.Dice)
		}
	}
	return append([]int{natural}, spread(sides[1:], c.value-natural-r.Dice.Bonus)...), used, nil
}

// spread finds faces, as even as may be, that add up to a sum which the dice can make.
func spread(sides []int, sum int) []int {
	faces := make([]int, len(sides))
	for i, s := range sides {
		faces[i] = min(s, 1) // the least that it adds
		sum -= faces[i]
	}
	for i := 0; sum > 0; i = (i + 1) % len(sides) {
		if faces[i] < max(sides[i], -1) {
			faces[i], sum = faces[i]+1, sum-1
		}
	}
	for i, face := range faces {
		faces[i] = face * sign(face)
	}
	return faces
}

func (r Request) sayBack(faces []int) string {
	left, sides := r.Dice.After(faces...), r.sides()
	die := fmt.Sprintf("%d on the d%d", faces[0], sides[0]*sign(sides[0]))
	if r.HasNatural() {
		die = cmp.Or(naturals[faces[0]], die)
	}
	switch {
	case len(left.Terms) > 0:
		return strings.ToUpper(die[:1]) + die[1:] + "."
	case len(faces) > 1 && (!r.HasNatural() || naturals[faces[0]] == ""):
		return fmt.Sprintf("%d in all.", left.Bonus)
	}
	return fmt.Sprintf("%d in all, with %s.", left.Bonus, die)
}

var naturals = map[int]string{guild.Critical: "a natural 20", guild.Disaster: "a natural 1"}
