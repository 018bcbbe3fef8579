package record_test

import (
	"strings"
	"testing"

	"guildhall/core/record"
)

type seat int

type rider struct {
	HP   int  `json:"hp"`
	Seat seat `json:"seat,omitempty"`
}

func (r *rider) Limit(l *record.Limits) { l.Within(0, 50, &r.HP) }

type wagon struct {
	Speed  int              `json:"speed"`
	Price  *int             `json:"price"`
	Riders []rider          `json:"riders"`
	Hired  map[string]rider `json:"hired"`
	Scale  float64          `json:"scale"`
}

func (w *wagon) Limit(l *record.Limits) {
	l.Within(-9, 9, w)
	l.Within(0, 1000, &w.Price)
	record.Each[seat](l, 0, int64(len(w.Riders)))
}

func TestTheNearestLimitCountsAndTheFieldIsNamed(t *testing.T) {
	if err := record.CheckLimits(&wagon{Speed: -9, Price: new(1000), Riders: []rider{{HP: 50, Seat: 1}}}); err != nil {
		t.Error(err)
	}
	for want, w := range map[string]wagon{
		`"speed" is 10, and must be from -9 to 9`:        {Speed: 10},
		`"price" is -1, and must be from 0 to 1000`:      {Price: new(-1)},
		`"riders[1].hp" is -3, and must be from 0 to 50`: {Riders: []rider{{}, {HP: -3}}},
		`"riders[0].seat" is 2, and must be from 0 to 1`: {Riders: []rider{{Seat: 2}}},
		`"hired.bo.hp" is 51`:                            {Hired: map[string]rider{"bo": {HP: 51}}},
		`"scale" is 9.5`:                                 {Scale: 9.5},
	} {
		if err := record.CheckLimits(&w); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
	if record.CheckLimits([]int{record.MaxNumber}) != nil || record.CheckLimits([]int{record.MaxNumber + 1}) == nil {
		t.Error("a number with no limit of its own is not held to MaxNumber")
	}
}
