package library

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"
	"sync"

	"guildhall/core/record"
)

// encode refuses what decode and an import would, so that nothing is saved which could not be read back.
func encode(value any) ([]byte, error) {
	if err := record.CheckLimits(value); err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

func decode(text []byte, value any) error {
	if err := json.Unmarshal(text, value); err != nil {
		return err
	}
	return record.CheckLimits(value)
}

// maxStateBytes bounds one step's state when it is unpacked.
const maxStateBytes = 64 << 20

// A compressor holds about a megabyte of tables, so it is kept between steps.
var packers = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed)
	return w
}}

func pack(text []byte) []byte {
	var packed bytes.Buffer
	w := packers.Get().(*flate.Writer)
	defer packers.Put(w)
	w.Reset(&packed)
	// Writes to a buffer cannot fail.
	_, _ = w.Write(text)
	_ = w.Close()
	return packed.Bytes()
}

func unpack(packed []byte) ([]byte, error) {
	return io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), maxStateBytes))
}
