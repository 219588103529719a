//! TableGen's records, as its JSON holds them. They are checked once, so that reading them cannot fail.

use std::collections::HashMap;

use serde_json::{Map, Value};

use crate::Error;

/// The fields that the importer follows from record to record.
const LINKS: &[&str] = &[
    "attrConstraints",
    "baseAttr",
    "baseInterfaces",
    "baseType",
    "children",
    "constraint",
    "elementAttr",
    "predicate",
    "traits",
];
const MAX_DEPTH: usize = 100;
/// The most records that the links of one record can lead to, counting each repetition.
const MAX_EXPANSION: usize = 100_000;

#[derive(Clone, Copy)]
enum Shape {
    Text,
    Number,
    Record,
    Records,
    /// A dag of records.
    Fields,
    /// A dag of records and strings.
    Parameters,
}

/// The fields without which a record of each class means nothing.
const REQUIRED: &[(&str, &[(&str, Shape)])] = {
    use Shape::{Fields, Number, Parameters, Record, Records, Text};
    &[
        ("Dialect", &[("name", Text)]),
        ("Op", &[("opDialect", Record), ("opName", Text), ("traits", Records)]),
        ("Op", &[("arguments", Fields), ("results", Fields), ("regions", Fields), ("successors", Fields)]),
        ("AttrOrTypeDef", &[("dialect", Record), ("cppClassName", Text), ("parameters", Parameters)]),
        ("EnumAttr", &[("enum", Record)]),
        ("EnumInfo", &[("className", Text), ("enumerants", Records)]),
        ("EnumCase", &[("symbol", Text), ("str", Text), ("value", Number)]),
        ("CPred", &[("predExpr", Text)]),
        ("CombinedPred", &[("children", Records)]),
    ]
};

impl Shape {
    fn check(self, value: &Value) -> Result<(), &'static str> {
        let is_record = |value: &Value| value["def"].is_string();
        let all = |list: &Value, test: &dyn Fn(&Value) -> bool| list.as_array().is_some_and(|it| it.iter().all(test));
        let (holds, expected) = match self {
            Self::Text => (value.is_string(), "a string"),
            Self::Number => (value.is_i64(), "an integer"),
            Self::Record => (is_record(value), "a record"),
            Self::Records => (all(value, &is_record), "a list of records"),
            Self::Fields => (all(&value["args"], &|it| is_record(&it[0])), "a dag of records"),
            Self::Parameters => {
                (all(&value["args"], &|it| is_record(&it[0]) || it[0].is_string()), "a dag of records and strings")
            }
        };
        if holds { Ok(()) } else { Err(expected) }
    }
}

pub struct Records(Map<String, Value>);

impl Records {
    pub fn read(json: &[u8]) -> Result<Self, Error> {
        let value: Value = serde_json::from_slice(json).map_err(|error| {
            let text = error.to_string();
            let what = text.split(" at line ").next().unwrap_or(&text);
            let message = format!("this is not JSON: {what}; give what `llvm-tblgen --dump-json` prints");
            Error { position: Some((error.line(), error.column().max(1))), message }
        })?;
        let records = match value {
            Value::Object(all) if all.get("!tablegen_json_version").is_some_and(|it| it == 1) => Self(all),
            _ => {
                return Err(Error::new(
                    "expected an object whose `!tablegen_json_version` is 1, as `llvm-tblgen --dump-json` prints",
                ));
            }
        };
        let mut weights = HashMap::new();
        records.all().try_for_each(Record::check)?;
        records.all().try_for_each(|record| record.weigh(0, &mut weights).map(drop))?;
        Ok(records)
    }

    fn get(&self, name: &str) -> Option<Record<'_>> {
        self.0.get_key_value(name).map(|(name, value)| Record { records: self, name, value })
    }

    fn all(&self) -> impl Iterator<Item = Record<'_>> {
        let named = self.0.iter().filter(|(name, _)| !name.starts_with('!'));
        named.map(|(name, value)| Record { records: self, name, value })
    }

    /// The records of a class, in the order of the source.
    pub fn of(&self, class: &str) -> Vec<Record<'_>> {
        let mut found: Vec<_> = self.all().filter(|record| record.is(class)).collect();
        found.sort_by_cached_key(|record| (record.place(), record.name));
        found
    }
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    records: &'a Records,
    pub name: &'a str,
    value: &'a Value,
}

/// One argument of a dag.
pub struct Argument<'a> {
    pub name: &'a str,
    pub record: Option<Record<'a>>,
    pub text: &'a str,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl<'a> Record<'a> {
    pub fn classes(self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.texts("!superclasses")
    }

    pub fn is(self, class: &str) -> bool {
        self.classes().any(|it| it == class)
    }

    pub fn is_anonymous(self) -> bool {
        self.value["!anonymous"] == true
    }

    /// Its file and line.
    pub fn place(self) -> (&'a str, u64) {
        let place = self.texts("!locs").next().and_then(|it| it.rsplit_once(':'));
        place.map_or(("", 0), |(file, line)| (file, line.parse().unwrap_or(0)))
    }

    /// The text of a field, which is empty if it is not set.
    pub fn text(self, field: &str) -> &'a str {
        self.value[field].as_str().unwrap_or("")
    }

    pub fn has_text(self, field: &str) -> bool {
        !self.text(field).trim().is_empty()
    }

    pub fn texts(self, field: &str) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
        list(&self.value[field]).iter().filter_map(Value::as_str)
    }

    pub fn number(self, field: &str) -> i64 {
        self.value[field].as_i64().unwrap_or(0)
    }

    pub fn flag(self, field: &str) -> bool {
        self.number(field) != 0
    }

    fn follow(self, value: &Value) -> Option<Self> {
        self.records.get(value["def"].as_str()?)
    }

    pub fn record(self, field: &str) -> Option<Self> {
        self.follow(&self.value[field])
    }

    pub fn records(self, field: &str) -> Vec<Self> {
        list(&self.value[field]).iter().filter_map(|it| self.follow(it)).collect()
    }

    pub fn dag(self, field: &str) -> Vec<Argument<'a>> {
        let argument = |pair: &'a Value| Argument {
            name: pair[1].as_str().unwrap_or(""),
            record: self.follow(&pair[0]),
            text: pair[0].as_str().unwrap_or(""),
        };
        list(&self.value[field]["args"]).iter().map(argument).collect()
    }

    fn error(self, message: &str) -> Error {
        let place = self.texts("!locs").next().map_or(String::new(), |place| format!(" ({place})"));
        Error::new(format!("record `{}`{place}: {message}", self.name))
    }

    fn check(self) -> Result<(), Error> {
        if !self.value["!superclasses"].is_array() {
            return Err(self.error("expected an object with a list `!superclasses`"));
        }
        for (field, shape) in REQUIRED.iter().filter(|(class, _)| self.is(class)).flat_map(|(_, fields)| *fields) {
            shape.check(&self.value[field]).map_err(|expected| self.error(&format!("`{field}` must be {expected}")))?;
        }
        for (field, value) in self.value.as_object().into_iter().flatten() {
            let mut values = [value].into_iter().chain(list(value)).chain(list(&value["args"]).iter().map(|it| &it[0]));
            if let Some(name) = values.find_map(|it| it["def"].as_str().filter(|_| self.follow(it).is_none())) {
                return Err(self.error(&format!("`{field}` refers to `{name}`, which the file lacks")));
            }
        }
        Ok(())
    }

    /// The depth and the number of the records that its links lead to.
    fn weigh(self, depth: usize, known: &mut HashMap<&'a str, (usize, usize)>) -> Result<(usize, usize), Error> {
        if let Some(&weight) = known.get(self.name) {
            return Ok(weight);
        }
        let too_deep = || self.error(&format!("it refers to itself, or nests more than {MAX_DEPTH} deep"));
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        let (mut height, mut size) = (0, 1);
        for linked in LINKS.iter().flat_map(|link| self.records(link).into_iter().chain(self.record(link))) {
            let (below, count) = linked.weigh(depth + 1, known)?;
            (height, size) = (height.max(below + 1), size + count);
        }
        if height > MAX_DEPTH {
            return Err(too_deep());
        } else if size > MAX_EXPANSION {
            return Err(self.error(&format!("it expands to more than {MAX_EXPANSION} records")));
        }
        known.insert(self.name, (height, size));
        Ok((height, size))
    }
}
