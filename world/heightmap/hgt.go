package heightmap

import (
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// A tile's value is its signed metres plus seaValue, so the -32768 that marks a void becomes 0.
const voidValue, seaValue = 0, 1 << 15

// degreeM is the length of a degree of latitude on a sphere of the Earth's mean radius.
const degreeM = 111_195

// readTile reads one degree square of SRTM: big-endian signed metres, north row first.
func readTile(f *file, name string) (samples, error) {
	side, err := tileSide(f.size)
	if err != nil {
		return samples{}, err
	}
	latitude, err := latitudeOf(name)
	if err != nil {
		return samples{}, err
	}
	heights, err := f.readWords(side, side, binary.BigEndian)
	if err != nil {
		return samples{}, err
	}
	for i, word := range heights.values {
		if metres := int(int16(word)); word != seaValue && max(metres, -metres) > maxRelief.Floor() {
			return samples{}, fmt.Errorf("column %d, row %d is %d m high, so it is damaged or not big-endian; download it again, or name it .r16 if it is raw", i%side, i/side, metres)
		}
		heights.values[i] = word + seaValue
	}
	if !fillVoids(&heights) {
		return samples{}, errors.New("every sample is a void, so it holds no land; choose another tile")
	}
	_, cos := fixed.SinCos(fixed.Radians(latitude))
	heights.cellZ = fixed.Ratio(degreeM, side-1)
	heights.cellX = heights.cellZ.Mul(cos)
	return samples{heights, newScale(-seaValue*world.Metre, fixed.Int(largestValue)), &latitude}, nil
}

func tileSide(size int64) (int, error) {
	const coarse, fine = 1201, 3601
	remedy := "it may be cut short, so download it again"
	switch {
	case size == 2*coarse*coarse:
		return coarse, nil
	case size == 2*fine*fine:
		return fine, nil
	case size > 2*fine*fine:
		remedy = "it is too large, so convert it to a 16-bit PNG"
	}
	return 0, fmt.Errorf("it is %d bytes, but an SRTM tile is %d (%d x %d samples) or %d (%d x %d); %s",
		size, 2*coarse*coarse, coarse, coarse, 2*fine*fine, fine, fine, remedy)
}

var corner = regexp.MustCompile(`([NS])(\d\d)[_ -]?[EW]\d\d\d`)

// latitudeOf gives the middle of a tile, whose name holds its south-west corner.
func latitudeOf(name string) (fixed.Num, error) {
	const remedy = "name it for its south-west corner, such as N44W072.hgt"
	match := corner.FindStringSubmatch(strings.ToUpper(name))
	if match == nil {
		return 0, errors.New("its name gives no latitude, which sets the spacing of its samples; " + remedy)
	}
	degrees, _ := strconv.Atoi(match[2]) // two digits
	if match[1] == "S" {
		degrees = -degrees
	}
	if degrees < -90 || degrees >= 90 {
		return 0, fmt.Errorf("no tile starts at latitude %s%s; %s", match[1], match[2], remedy)
	}
	return fixed.Int(degrees) + fixed.Half, nil
}
