package staff;

public class Reference extends org.pathmark.textbook.Textbook implements hops.HopSearch {}
