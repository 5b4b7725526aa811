package schema

import (
	"regexp"
	"strings"
	"testing"
)

func TestFromCUECarries(t *testing.T) {
	// For legibility the schemas are written without their quotation marks.
	tests := []struct{ cue, want string }{
		{`_`, `{}`},
		{`null`, `{type:null}`},
		{`bool`, `{type:boolean}`},
		{`int`, `{type:integer}`},
		{`number`, `{type:number}`},
		{`"a"`, `{type:string,const:a}`},
		{`1.5`, `{type:number,const:1.5}`},
		{`["a", 1]`, `{type:array,const:[a,1]}`},
		{`"a" | "b"`, `{type:string,enum:[a,b]}`},
		{`or(_chains)`, `{type:string,enum:[a,b]}`},
		{`or([for c in _chains {c + "!"}])`, `{type:string,enum:[a!,b!]}`},
		{`or([for name, _ in {a: 1, b: 2} {name}])`, `{type:string,enum:[a,b]}`},
		{`"a" | 1 | null`, `{anyOf:[{type:string,const:a},{type:integer,const:1},{type:null}]}`},
		{`string | null`, `{anyOf:[{type:string},{type:null}]}`},
		{`#Address`, `{type:string,pattern:^0x[0-9a-f]{2}$}`},
		{`#Address | null`, `{anyOf:[{type:string,pattern:^0x[0-9a-f]{2}$},{type:null}]}`},
		{`=~"^a" & =~"b$" & !~"c" & !="ab"`, `{type:string,pattern:^a,not:{pattern:c},allOf:[{pattern:b$},{not:{const:ab}}]}`},
		{`strings.MinRunes(1) & strings.MaxRunes(5) & strings.MaxRunes(3)`, `{type:string,minLength:1,maxLength:3}`},
		{`int & >0 & <=115792089237316195423570985008687907853269984665640564039457584007913129639935`, `{type:integer,exclusiveMinimum:0,maximum:115792089237316195423570985008687907853269984665640564039457584007913129639935}`},
		{`>=-0.5 & <1e3`, `{type:number,minimum:-0.5,exclusiveMaximum:1E+3}`},
		{`uint8 & !=3`, `{type:integer,minimum:0,maximum:255,not:{const:3}}`},
		{`[...]`, `{type:array}`},
		{`[...string]`, `{type:array,items:{type:string}}`},
		{`[...string] & list.MinItems(1) & list.MaxItems(3)`, `{type:array,items:{type:string},minItems:1,maxItems:3}`},
		{`[string, ...string]`, `{type:array,items:{type:string},minItems:1}`},
		{`list.MaxItems(2)`, `{type:array,maxItems:2}`},
		{`null | [...int] & list.MinItems(2)`, `{anyOf:[{type:array,items:{type:integer},minItems:2},{type:null}]}`},
		{`[...[...int] & list.MaxItems(1)] & list.MaxItems(2)`, `{type:array,items:{type:array,items:{type:integer},maxItems:1},maxItems:2}`},
		{`{a!: int, b: string, c?: bool}`, `{type:object,properties:{a:{type:integer},b:{type:string},c:{type:boolean}},required:[a,b]}`},
		{`{a: *10 | int & >=0}`, `{type:object,properties:{a:{type:integer,default:10,minimum:0}}}`},
		{`{a: *["a"] | [...string]}`, `{type:object,properties:{a:{type:array,default:[a],items:{type:string}}}}`},
		{`{a: *["a"] | [...string] & list.MinItems(1)}`, `{type:object,properties:{a:{type:array,default:[a],items:{type:string},minItems:1}}}`},
		{`{a: *["a", "b"] | [...string] & list.MaxItems(1)}`, `{type:object,properties:{a:{type:array,default:[a,b],items:{type:string},maxItems:1}}}`},
		{`{a: *[] | [...#Point] & list.MaxItems(2)}`, `{type:object,properties:{a:{type:array,default:[],items:{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false},maxItems:2}}}`},
		{`{a: *[{x: 1}] | [...#Point] & list.MaxItems(2)}`, `{type:object,properties:{a:{type:array,default:[{x:1}],items:{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false},maxItems:2}}}`},
		{`{a: *"abc" | strings.MaxRunes(2)}`, `{type:object,properties:{a:{default:abc,anyOf:[{type:string,const:abc},{type:string,maxLength:2}]}}}`},
		{`{a: *null | string}`, `{type:object,properties:{a:{default:null,anyOf:[{type:null},{type:string}]}}}`},
		{`{a: *"a" | "b"}`, `{type:object,properties:{a:{type:string,default:a,enum:[a,b]}}}`},
		{`{a: *true | bool}`, `{type:object,properties:{a:{type:boolean,default:true}}}`},
		{`{a: {b: *1 | int}}`, `{type:object,properties:{a:{type:object,properties:{b:{type:integer,default:1}}}}}`},
		{`{a: *{x: 1} | #Point}`, `{type:object,properties:{a:{type:object,default:{x:1},anyOf:[{type:object,properties:{x:{type:integer,const:1}},required:[x]},{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false}]}}}`},
		{`{a: [...int]}`, `{type:object,properties:{a:{type:array,items:{type:integer}}},required:[a]}`},
		{`{a!: [...int] & list.MinItems(1)}`, `{type:object,properties:{a:{type:array,items:{type:integer},minItems:1}},required:[a]}`},
		{`{a?: [...#Point] & list.MinItems(1)} | null`, `{anyOf:[{type:object,properties:{a:{type:array,items:{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false},minItems:1}}},{type:null}]}`},
		{`{a: [...int] & list.MinItems(1)}`, `{type:object,properties:{a:{type:array,items:{type:integer},minItems:1}},required:[a]}`},
		{`#Point`, `{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false}`},
		{`#Point & {...}`, `{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false}`},
		{`{...} & (#Point | null)`, `{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false}`},
		{`{#Point, y?: int}`, `{type:object,properties:{x:{type:integer},y:{type:integer}},required:[x],additionalProperties:false}`},
		{`{#Point, ...}`, `{type:object,properties:{x:{type:integer}},required:[x]}`},
		{`{#Point}`, `{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false}`},
		{`close({a?: int})`, `{type:object,properties:{a:{type:integer}},additionalProperties:false}`},
		{`#Nested`, `{type:object,properties:{a:{type:object,properties:{x:{type:integer}},additionalProperties:false}},additionalProperties:false}`},
		{`#NestedNull`, `{type:object,properties:{a:{anyOf:[{type:object,properties:{x:{type:integer}},additionalProperties:false},{type:null}]}},additionalProperties:false}`},
		{`#Lists`, `{type:object,properties:{a:{type:array,items:{type:object,properties:{x:{type:integer}},additionalProperties:false}}},additionalProperties:false}`},
		{`#Map`, `{type:object,additionalProperties:{type:object,properties:{x:{type:integer}},additionalProperties:false}}`},
		{`{[string]: int}`, `{type:object,additionalProperties:{type:integer}}`},
		{`{[string]: int, a?: >0}`, `{type:object,properties:{a:{type:integer,exclusiveMinimum:0}},additionalProperties:{type:integer}}`},
		{`{[=~"^a"]: int}`, `{type:object,patternProperties:{^a:{type:integer}}}`},
		{`{[=~"^a"]: int, [string]: >0}`, `{type:object,patternProperties:{^:{type:number,exclusiveMinimum:0},^a:{type:integer}}}`},
		{`close({[=~"^a"]: int, b?: string})`, `{type:object,properties:{b:{type:string}},patternProperties:{^a:{type:integer}},additionalProperties:false}`},
		{`#Point & {[string]: >0}`, `{type:object,properties:{x:{type:integer,exclusiveMinimum:0}},required:[x],additionalProperties:false}`},
		{`{for c in _chains {(c): *1 | int}}`, `{type:object,properties:{a:{type:integer,default:1},b:{type:integer,default:1}}}`},
		{`#Either`, `{type:object,properties:{a:{type:integer},b:{type:integer}},additionalProperties:false,anyOf:[{required:[a]},{required:[b]}]}`},
		{`#Shape`, `{type:object,properties:{kind:{type:string,enum:[dot,line]}},required:[kind],anyOf:[{type:object,properties:{kind:{type:string,const:dot}},required:[kind],additionalProperties:false},{type:object,properties:{kind:{type:string,const:line},x:{type:integer}},required:[kind,x],additionalProperties:false}]}`},
		{`#Shape & {kind: "dot"}`, `{type:object,properties:{kind:{type:string,const:dot}},required:[kind],additionalProperties:false}`},
		{`{kind!: "a", {x!: int} | {y!: string}}`, `{type:object,anyOf:[{type:object,properties:{kind:{type:string,const:a},x:{type:integer}},required:[kind,x]},{type:object,properties:{kind:{type:string,const:a},y:{type:string}},required:[kind,y]}]}`},
		{`#Box & {#item: int}`, `{type:object,properties:{a:{type:integer}},required:[a],additionalProperties:false}`},
		{`{a!: strings.MaxRunes(2) @skep(utf16), b?: strings.MaxRunes(2)}`, `{type:object,properties:{a:{type:string,maxLength:2,x-maxUtf16Length:2},b:{type:string,maxLength:2}},required:[a]}`},
		{`{a?: [...strings.MaxRunes(2)]} @skep(utf16)`, `{type:object,properties:{a:{type:array,items:{type:string,maxLength:2,x-maxUtf16Length:2}}}}`},
		{`#Text | null`, `{anyOf:[{type:string,maxLength:2,x-maxUtf16Length:2},{type:null}]}`},
		{`{[#Address]: int}`, `{type:object,patternProperties:{^0x[0-9a-f]{2}$:{type:integer}}}`},
		{`int & <=(2*3)`, `{type:integer,maximum:6}`},
		{`{...} & #Shape`, `{type:object,properties:{kind:{type:string,enum:[dot,line]}},required:[kind],anyOf:[{type:object,properties:{kind:{type:string,const:dot}},required:[kind],additionalProperties:false},{type:object,properties:{kind:{type:string,const:line},x:{type:integer}},required:[kind,x],additionalProperties:false}]}`},
		{`#RegexDef`, `{type:object,patternProperties:{^a:{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false}},additionalProperties:false}`},
		{`#Deep`, `{type:object,properties:{kind:{type:string,enum:[a,b]}},required:[kind],anyOf:[{type:object,properties:{a:{type:object,properties:{x:{type:integer}},additionalProperties:false},b:{type:array,items:{type:object,properties:{x:{type:integer}},additionalProperties:false}},kind:{type:string,const:a}},required:[kind],additionalProperties:false},{type:object,properties:{a:{type:object,properties:{x:{type:integer}}},kind:{type:string,const:b}},required:[kind]}]}`},
		{`#Loose.a`, `{}`},
		{`(#Loose & {a: {b?: {c?: int}}}).a`, `{type:object,properties:{b:{type:object,properties:{c:{type:integer}}}}}`},
		{`{[string]: [...int] & list.MinItems(1)}`, `{type:object,additionalProperties:{type:array,items:{type:integer},minItems:1}}`},
		{`{_hidden}`, `{type:object,properties:{x:{type:integer}}}`},
		{`{a?: {#Point}}`, `{type:object,properties:{a:{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false}}}`},
		{`#Shape | null`, `{anyOf:[{type:object,properties:{kind:{type:string,enum:[dot,line]}},required:[kind],anyOf:[{type:object,properties:{kind:{type:string,const:dot}},required:[kind],additionalProperties:false},{type:object,properties:{kind:{type:string,const:line},x:{type:integer}},required:[kind,x],additionalProperties:false}]},{type:null}]}`},
		{`[...#Shape]`, `{type:array,items:{type:object,properties:{kind:{type:string,enum:[dot,line]}},required:[kind],anyOf:[{type:object,properties:{kind:{type:string,const:dot}},required:[kind],additionalProperties:false},{type:object,properties:{kind:{type:string,const:line},x:{type:integer}},required:[kind,x],additionalProperties:false}]}}`},
		{`[...(*1 | int)]`, `{type:array,items:{type:integer,default:1}}`},
		{`[...null | int] & list.MinItems(1)`, `{type:array,items:{anyOf:[{type:null},{type:integer}]},minItems:1}`},
		{`{a: *"a" | "b"} & {a: "a" | "b"}`, `{type:object,properties:{a:{type:string,default:a,enum:[a,b]}}}`},
		{`{a: _}`, `{type:object,properties:{a:{}},required:[a]}`},
		{`{a: {[string]: int}}`, `{type:object,properties:{a:{type:object,additionalProperties:{type:integer}}}}`},
		{`{a?: int} | {a?: string}`, `{type:object,anyOf:[{type:object,properties:{a:{type:integer}}},{type:object,properties:{a:{type:string}}}]}`},
		{`#Point | {x!: int}`, `{type:object,anyOf:[{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false},{type:object,properties:{x:{type:integer}},required:[x]}]}`},
		{`list.MinItems(1)`, `{type:array,minItems:1}`},
		{`(#Manifest & {input: {a!: {b?: int}}}).input`, `{type:object,properties:{a:{type:object,properties:{b:{type:integer}}}},required:[a]}`},
		{`(#Manifest & {input: #Point}).input`, `{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false}`},
		{`(#Manifest & {input: {#Point, y?: int}}).input`, `{type:object,properties:{x:{type:integer},y:{type:integer}},required:[x],additionalProperties:false}`},
		{`(#Manifest & {input: #Shape}).input`, `{type:object,properties:{kind:{type:string,enum:[dot,line]}},required:[kind],anyOf:[{type:object,properties:{kind:{type:string,const:dot}},required:[kind],additionalProperties:false},{type:object,properties:{kind:{type:string,const:line},x:{type:integer}},required:[kind,x],additionalProperties:false}]}`},
		{`(#Manifest & {input: {k!: "a"} | {k!: "b"}}).input`, `{type:object,properties:{k:{type:string,enum:[a,b]}},required:[k],anyOf:[{type:object,properties:{k:{type:string,const:a}},required:[k]},{type:object,properties:{k:{type:string,const:b}},required:[k]}]}`},
		{`(#Manifest & {params: a: *1 | int, params: b: c: *1 | int}).params`, `{type:object,properties:{a:{type:integer,default:1},b:{type:object,properties:{c:{type:integer,default:1}}}}}`},
		{`(#Manifest & {params: #Point}).params`, `{type:object,properties:{x:{type:integer}},required:[x],additionalProperties:false}`},
		{`(#Manifest & {params: close({a: *1 | int})}).params`, `{type:object,properties:{a:{type:integer,default:1}},additionalProperties:false}`},
	}
	for _, tt := range tests {
		t.Run(tt.cue, func(t *testing.T) {
			if got := strings.ReplaceAll(string(translate(t, constraint(t, tt.cue))), `"`, ""); got != tt.want {
				t.Errorf("got  %s\nwant %s", got, tt.want)
			}
		})
	}
}

func TestFromCUERefuses(t *testing.T) {
	tests := []struct{ cue, want string }{
		{`{a!: [...#Point] & list.MinItems(1)} | null`, `write [T, ...T]`},
		{`{a: [...int] & list.MinItems(1)} | null`, `write [T, ...T]`},
		{`#Point & {z?: int}`, `field not allowed`},
		{`#Point & {[=~"^a"]: int}`, `a closed struct that has patterns and is made of several`},
		{`#Text | strings.MaxRunes(1) & =~"a"`, `only some alternatives have @skep(utf16)`},
		{`{a!: int, if a > 1 {b!: int}}`, `a dependence on the value of a`},
		{`{a: *1 | int, if a > 1 {b!: int}}`, `a dependence on the value of a`},
		{`{a?: int, if a != _|_ {b!: int}}`, `a dependence on the value of a`},
		{`{a: *1 | int, b: a}`, `b: a dependence on the value of a`},
		{`{a: *1 | int, b: {c: <a}}`, `b: a dependence on the value of a`},
		{`{a: *1 | int, _h: a, b: _h}`, `_h: a dependence on the value of a`},
		{`{a: *1 | int, let h = a, b: h}`, `a dependence on the value of a`},
		{`X={a: *1 | int, b: X.a}`, `an alias`},
		{`{[N=string]: {name: N}}`, `an alias`},
		{`{#Sibling}`, `b: a dependence on the value of a`},
		{`{if true {#Sibling}}`, `embedding under if or for`},
		{`[...#Sibling]`, `*.b: a dependence on the value of a`},
		{`{[string]: #Sibling}`, `*.b: a dependence on the value of a`},
		{`[...{a: *1 | int, b: a}]`, `*.b: a dependence on the value of a`},
		{`{[string]: {a: *1 | int, b: a}}`, `*.b: a dependence on the value of a`},
		{`null | #Sibling`, `b: a dependence on the value of a`},
		{`strings.HasPrefix("a")`, `strings.HasPrefix`},
		{`strings.Contains("a")`, `strings.Contains`},
		{`{a: len(string)}`, `a: len`},
		{`{a?: int} & struct.MaxFields(1)`, `struct.MaxFields`},
		{`{a?: int, struct.MaxFields(1)}`, `struct.MaxFields`},
		{`null | {a?: int} & struct.MinFields(1)`, `struct.MinFields`},
		{`or([for t in [{a?: int} & struct.MaxFields(1), null] {t}])`, `CUE cannot take this schema apart`},
		{`time.Time`, `time.Time`},
		{`[...int] & list.UniqueItems`, `list.UniqueItems`},
		{`[...int] & list.UniqueItems()`, `list.UniqueItems`},
		{`{a: "\(string)"}`, `a: an operation on open values`},
		{`#Tree`, `recursion`},
		{`#Chain`, `recursion`},
		{`#Chain2`, `recursion`},
		{`#Kids`, `recursion`},
		{`bytes`, `bytes`},
		{`'a'`, `bytes`},
		{`float`, `float, which tells 1.0 from 1,`},
		{`!=null`, `a constraint with no type`},
		{`>"a"`, `>"a"`},
		{`[int, string]`, `a list of fixed length`},
		{`[int, ...string]`, `a list whose first items differ from the rest`},
		{`[...int] & list.MaxItems(1) | [...string]`, `a choice of lists or structs that look alike`},
		{`=~"(?i)a"`, `(?i in a regular expression`},
		{`{a?: int, b?: int, matchN(>=1, [{a!: _}, {b!: _}])}`, `matchN`},
		{`{["a" | "b"]: int}`, `*: ["a" | "b"]`},
		{`{[!~"a"]: int}`, `*: [!~"a"]`},
		{`{a: int @skep(utf8)}`, `a: @skep(utf8) is unknown`},
		{`{a: int & string}`, `conflicting values int and string`},
		{`{a?: _|_}`, `explicit error`},
		{`{a: nowhere.x}`, `undefined field: x`},
		{`math.MultipleOf(2)`, `math.MultipleOf`},
		{`{a: #Small + 1}`, `a: an operation on open values`},
		{`[...int] | [...string]`, `a choice of lists or structs that look alike`},
		{`[...string] & (*["a"] | [...])`, `this list`},
		{`{...} & (#Point | {y?: int})`, `a mix of open and closed structs`},
		{`#Shape & {z?: int}`, `field not allowed`},
		{`#Regex`, `*: a struct written out under [=~"^a"]`},
		{`{[string]: int} | {[string]: string}`, `a choice of lists or structs that look alike`},
		{`{a!: [...int]} | {a!: [...string]}`, `a choice of lists or structs that look alike`},
		{`{a: *{} | {[string]: int}}`, `a: a choice of lists or structs that look alike`},
		{`#Nested & {a?: {...}}`, `a: a mix of open and closed structs`},
	}
	position := regexp.MustCompile(`^\w+\.cue:\d+:\d+: `)
	for _, tt := range tests {
		t.Run(tt.cue, func(t *testing.T) {
			doc, err := FromCUE(constraint(t, tt.cue))
			if err == nil || !strings.Contains(err.Error(), tt.want) || !position.MatchString(err.Error()) {
				t.Errorf("got %s, %v; want a position and %q", doc, err, tt.want)
			}
		})
	}
}

func TestRefusalSaysWhereAndWhatInstead(t *testing.T) {
	_, err := FromCUE(constraint(t, "{body!: {\nrefs?: [...strings.HasPrefix(\"0x\")]}}"))
	const want = `bundle.cue:4:12: body.refs.*: strings.HasPrefix cannot be carried into JSON Schema; use a regular expression, such as =~"^0x"`
	if err == nil || err.Error() != want {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func TestCommentsBecomeDescriptions(t *testing.T) {
	got := translate(t, constraint(t, `{
		// Who is
		// paid.
		a?: #Address
		b?: #Address
		c?: #Address | null
	}`))
	properties := compile(t, got).root.Properties
	for name, want := range map[string]string{"a": "Who is paid.", "b": "An address.", "c": "An address."} {
		if got := properties[name].Description; got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
