package dice

import (
	"encoding/hex"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strings"
)

// Roller rolls one die, giving 1 to sides.
type Roller interface {
	Roll(sides int) int
}

// Rand is a seeded Roller. It is a plain comparable value, so copying or storing it keeps the rolls to come.
type Rand struct {
	pcg rand.PCG
}

// NewRand returns the roller for a seed.
func NewRand(seed uint64) Rand { return NewStream(seed, 0) }

// NewStream returns one of many unrelated rollers for a seed, such as one for each trial of a forecast.
func NewStream(seed, stream uint64) Rand {
	var r Rand
	// PCG's first outputs are alike for neighbouring states, so both halves are scrambled.
	hi := scramble(seed)
	r.pcg.Seed(hi, scramble(hi^scramble(stream)))
	return r
}

// scramble is the SplitMix64 output function.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Roll implements Roller. Its bias, at most sides in 2^64, is not worth a rejection loop.
func (r *Rand) Roll(sides int) int {
	face, _ := bits.Mul64(r.pcg.Uint64(), uint64(sides))
	return int(face) + 1
}

// Uint64 draws a seed for another roller, and makes Rand a source for math/rand/v2.
func (r *Rand) Uint64() uint64 { return r.pcg.Uint64() }

// MarshalText implements encoding.TextMarshaler.
func (r Rand) MarshalText() ([]byte, error) {
	state, err := r.pcg.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Rand) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err != nil {
		return fmt.Errorf("the state of the dice is unreadable: %w", err)
	}
	return r.pcg.UnmarshalBinary(state)
}

// Typed is a Roller for dice thrown at the table. It hands out Faces in order. Then rolls each 0, and
// all that come after the last.
type Typed struct {
	Faces []int
	Then  Roller
	err   error
}

// Roll implements Roller. A face that the die does not have counts as 1 and is reported by Err.
func (t *Typed) Roll(sides int) int {
	if len(t.Faces) == 0 {
		if t.Then != nil {
			return t.Then.Roll(sides)
		}
		return t.fail(fmt.Errorf("one more d%d is needed", sides))
	}
	face := t.Faces[0]
	t.Faces = t.Faces[1:]
	if face == 0 && t.Then != nil {
		return t.Then.Roll(sides)
	}
	if face < 1 || face > sides {
		return t.fail(fmt.Errorf("a d%d cannot show %d", sides, face))
	}
	return face
}

func (t *Typed) fail(err error) int {
	if t.err == nil {
		t.err = err
	}
	return 1
}

// Err reports the first face that was missing or impossible.
func (t *Typed) Err() error { return t.err }

// Result is one roll of an expression.
type Result struct {
	Expr  Expr
	Faces []int // in the order of the terms
	Total int
}

// Roll rolls the expression and keeps each face.
func (e Expr) Roll(r Roller) Result {
	out := Result{Expr: e, Faces: make([]int, 0, e.count()), Total: e.Bonus}
	for _, t := range e.Terms {
		for range abs(t.Count) {
			face := r.Roll(t.Sides)
			out.Faces = append(out.Faces, face)
			out.Total += face * (t.Count / abs(t.Count))
		}
	}
	return out
}

// String shows the sum: "[4, 2] + 3 = 9".
func (r Result) String() string {
	var b strings.Builder
	faces := r.Faces
	for i, t := range r.Expr.Terms {
		if t.Count < 0 {
			b.WriteString(" − ")
		} else if i > 0 {
			b.WriteString(" + ")
		}
		n := abs(t.Count)
		b.WriteString(strings.ReplaceAll(fmt.Sprint(faces[:n]), " ", ", "))
		faces = faces[n:]
	}
	switch bonus := r.Expr.Bonus; {
	case len(r.Expr.Terms) == 0:
		return fmt.Sprint(r.Total)
	case bonus > 0:
		fmt.Fprintf(&b, " + %d", bonus)
	case bonus < 0:
		fmt.Fprintf(&b, " − %d", -bonus)
	}
	return fmt.Sprintf("%s = %d", strings.TrimSpace(b.String()), r.Total)
}
