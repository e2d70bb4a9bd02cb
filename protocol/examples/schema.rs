//! Prints the JSON Schema from which the client's types are generated.

fn main() {
    println!("{:#}", protocol::schema::json_schema());
}
