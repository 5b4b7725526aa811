package scenario

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestAnAnswerIsHeldToThePartThatIsWanted(t *testing.T) {
	const address = `"0xabcdefabcdefabcdefabcdefabcdefabcdefabcd"`
	for _, c := range []struct{ want, got, differences string }{
		{`{"a":{"b":1}}`, `{"a":{"b":1.0,"c":2},"d":3}`, ""},
		{address, strings.ReplaceAll(address, "a", "A"), ""},
		{`{"length":2,"1":{"a":1}}`, `[0,{"a":1}]`, ""},
		{`{"a":[],"b":{},"c":null}`, `{"a":[],"b":{},"c":null}`, ""},

		{`"a"`, `"A"`, `|"a"|"A";`},
		{`{"a":1}`, `{"a":"1"}`, `a|1|"1";`},
		{`{"a":"1"}`, `{"a":1}`, `a|"1"|1;`},
		{`10000000000000000001`, `10000000000000000000`, `|10000000000000000001|10000000000000000000;`},
		{`{"a":null}`, `{}`, `a|null|;`},
		{`{"a":{}}`, `{"a":{"b":1}}`, `a|{}|{"b":1};`},
		{`{"a":{"b":1}}`, `{"a":null}`, `a|{"b":1}|null;`},
		{`[]`, `[1]`, `|[]|[1];`},
		{`[]`, `null`, `|[]|null;`},
		{`[1]`, `{"0":1,"length":1}`, `|[1]|{"0":1,"length":1};`},
		{`[{"a":1}]`, `[{"a":2},{"a":1}]`, `length|1|2;0.a|1|2;`},
		{`[1,2]`, `[1]`, `length|2|1;1|2|;`},
	} {
		var found string
		for _, d := range differences("", treeOf(json.RawMessage(c.want)), treeOf(json.RawMessage(c.got))) {
			found += fmt.Sprintf("%s|%s|%s;", d.Path, d.Want, d.Got)
		}
		if found != c.differences {
			t.Errorf("%s against %s: got %s, want %s", c.want, c.got, found, c.differences)
		}
	}
}
