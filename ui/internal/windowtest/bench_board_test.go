package windowtest

import (
	"fmt"
	"testing"
	"time"

	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/grid"
	"guildhall/storage/library"
)

// BenchmarkDragInARealWindow moves a held token to another square in every frame, on 60 by 60. An operation is a frame.
// Twelve tokens fill the turn order, which shows how much of the difference is that list and not the map.
func BenchmarkDragInARealWindow(b *testing.B) {
	for _, tokens := range []int{1, 12, 200} {
		b.Run(fmt.Sprint("tokens=", tokens), func(b *testing.B) {
			home := grid.Cell{X: 30, Y: 30}
			squares := []grid.Cell{home}
			for i := range tokens - 1 {
				squares = append(squares, grid.Cell{X: 1 + i%14*4 + i/14%2*2, Y: 1 + i/14*4})
			}
			d := newDesk(b)
			d.stage(60, squares...)
			d.resume()
			const frames = 120
			d.ask(question{Square: &home, Drag: frames})
			took, cpu := time.Duration(0), d.cpuTime(d.app)
			for b.Loop() {
				took += d.ask(question{Square: &home, Drag: frames}).Took
			}
			b.ReportMetric(milliseconds(d.cpuTime(d.app)-cpu)/float64(frames*b.N), "cpu-ms/frame")
			d.sees(" ft · ") // a token was dragged, and not the map
			b.ReportMetric(float64(took.Nanoseconds())/float64(frames*b.N), "ns/op")
			b.ReportMetric(float64(frames*b.N)/took.Seconds(), "frames/s")
		})
	}
}

// BenchmarkStepInARealWindow times a step from its key until the frame that shows it has been drawn.
func BenchmarkStepInARealWindow(b *testing.B) {
	for _, steps := range []int{5, 5000} {
		b.Run(fmt.Sprint("step=", steps), func(b *testing.B) {
			d := newDesk(b)
			var squares []grid.Cell
			for i := range 12 {
				squares = append(squares, grid.Cell{X: 2 + i, Y: 2 + i%3*3})
			}
			d.stage(20, squares...)
			d.playOn(steps)
			d.resume()
			d.settle()
			took, cpu := time.Duration(0), d.cpuTime(d.app)
			for b.Loop() {
				took += d.ask(question{Key: 'n'}).Took
			}
			b.ReportMetric(milliseconds(d.cpuTime(d.app)-cpu)/float64(b.N), "cpu-ms/step")
			d.step(steps + b.N)
			b.ReportMetric(float64(took.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(milliseconds(took)/float64(b.N), "ms/step")
		})
	}
}

// playOn adds steps to the library's one fight.
func (d *desk) playOn(steps int) {
	fights, err := library.ShelfOf[fight.Record](d.lib).All()
	d.check(err)
	f := &fights[0]
	step, cursor, err := d.journal().Current(f.ID)
	d.check(err)
	engine, err := combat.Resume(&f.Fight, &step.State)
	d.check(err)
	for range steps {
		step, err = engine.Play(combat.Command{Kind: combat.EndTurn})
		d.check(err)
		cursor, err = d.journal().Append(f.ID, cursor, step)
		d.check(err)
	}
}
