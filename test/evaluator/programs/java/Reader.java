import java.io.*;

public class Reader {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String line;
        while ((line = in.readLine()) != null) System.out.println((1L << Integer.parseInt(line)) - 1);
    }
}
